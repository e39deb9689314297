import { statSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { unescape } from 'node:querystring';
import { isInTask } from '../config/task-context.js';
import { UserError } from '../errors.js';
import { oneLine } from '../views/table.js';
import { isUnderHere } from './local-file.js';
import { readText } from './text-input.js';

const MAX_PATH = 1024;

/** A comment or description. Inside a task it may not link to local files, which no reader could open. */
export async function readMarkdown(flags: Record<string, unknown>, name: string): Promise<string | undefined> {
  const text = await readText(flags, name);
  if (!text || !/\]\(|\]:|<file:/i.test(text) || !isInTask()) return text;
  const local = (await linksIn(text)).filter(isLocal);
  if (local.length === 0) return text;
  throw new UserError(
    `The ${name} links to files that exist only on this machine: ${oneLine(local.join(', '), 500)}. ` +
      'Attach a file with --attachment, or write its path as `code`.',
  );
}

async function linksIn(text: string): Promise<string[]> {
  const markdown = new (await import('markdown-it')).default();
  // By default, file: links are left as plain text.
  markdown.validateLink = () => true;
  const tokens = markdown.parse(text, {}).flatMap((block) => block.children ?? []);
  const targets = tokens.flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);
  return [...new Set(targets.map((target) => unescape(String(target))))];
}

function isLocal(target: string): boolean {
  if (/^file:/i.test(target)) return true;
  if (target.length > MAX_PATH) return false;
  const path = target.replace(/(:\d+)*(#.*)?$/, '');
  if (path === '' || /^([a-z][a-z0-9+.-]+:|\/\/)/i.test(path)) return false;
  if (isAbsolute(path) && process.cwd() !== '/' && isUnderHere(path)) return true;
  try {
    return statSync(path).isFile() || !isAbsolute(path);
  } catch {
    return false;
  }
}
