import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { parse } from 'yaml';
import { isRecord } from '../../platform/collections.js';
import { invalid } from '../../platform/errors.js';
import { clip, MAX_NAME_CHARACTERS } from '../../platform/text.js';
import { MAIN_FILE, SkillLimits, type SkillContent, type TextFile } from './skill-content.js';

const CLUTTER = /(^|\/)(__MACOSX\/|\.git\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$)/;
const BINARY_NAME =
  /\.(png|jpe?g|gif|webp|ico|pdf|zip|gz|tgz|woff2?|[ot]tf|mp[34]|mov|wasm|pyc|so|dll|exe|(doc|xls|ppt)x)$/i;
const TEXT_NAME = /\.(md|txt|[ct]sv|json|ya?ml|toml|xml|html|py|[jt]s|sh|ps1|sql)$/i;
// A binary file with another name has to be read to be known, so these bound the reading.
const MAX_FILES_READ = 2000;
const MAX_MIB_READ = 64;
// The YAML parser takes quadratic time over many keys.
const MAX_FRONT_MATTER_CHARACTERS = 16_000;

/** A file of an archive or a repository. It is read only if it belongs to the skill. */
export interface SourceFile {
  path: string;
  isSymlink: boolean;
  /** If it is known before reading. */
  size?: number;
  read(): Promise<Uint8Array>;
}

/** Reads the skill whose `SKILL.md` is nearest the top. Nothing in it is run or reviewed. */
export async function readSkillFolder(source: SourceFile[], fallbackName: string): Promise<SkillContent> {
  const entries = source.filter(({ path }) => !CLUTTER.test(path));
  const main = findMainFile(entries);
  const root = main.path.slice(0, -MAIN_FILE.length);
  const inside = entries.filter(({ path }) => path.startsWith(root));
  const link = inside.find((entry) => entry.isSymlink);
  if (link) throw invalid(`${link.path} is a symbolic link, which a skill may not hold.`);
  const candidates = inside.filter(({ path }) => !BINARY_NAME.test(path));
  if (candidates.length > MAX_FILES_READ) throw invalid('A skill may have at most 256 supporting files.');

  const limits = new SkillLimits();
  const files: TextFile[] = [];
  let bytesRead = 0;
  for (const entry of candidates) {
    limits.checkSize(entry.path, entry.size ?? 0);
    const bytes = await entry.read();
    if ((bytesRead += bytes.length) > MAX_MIB_READ * 1024 * 1024)
      throw invalid(`The skill expands to more than ${MAX_MIB_READ} MiB.`);
    const content = asText(entry.path, bytes);
    if (content === undefined) continue;
    files.push({ path: entry === main ? MAIN_FILE : entry.path.slice(root.length), content });
    limits.add(files.at(-1)!);
  }
  const content = files.find(({ path }) => path === MAIN_FILE)?.content;
  if (!content?.trim()) throw invalid(`${main.path} is empty.`);
  const { name, description } = frontMatterOf(content);
  return {
    name: clip(name || posix.basename(root) || fallbackName, MAX_NAME_CHARACTERS - 10),
    description,
    content,
    files: files.filter(({ path }) => path !== MAIN_FILE),
  };
}

function findMainFile(entries: SourceFile[]): SourceFile {
  const depthOf = ({ path }: SourceFile): number => path.split('/').length;
  const [main, next] = entries
    .filter(({ path }) => /(^|\/)skill\.md$/i.test(path))
    .sort((a, b) => depthOf(a) - depthOf(b));
  if (!main) throw invalid(`There is no ${MAIN_FILE} in it.`);
  if (next && depthOf(next) === depthOf(main))
    throw invalid(`It holds several skills, such as ${main.path} and ${next.path}. Import one folder at a time.`);
  return main;
}

/** A binary file gives nothing. Text in another encoding is refused, since skipping it would lose it silently. */
function asText(path: string, bytes: Uint8Array): string | undefined {
  if (!bytes.includes(0) && isUtf8(bytes)) return new TextDecoder().decode(bytes);
  if (TEXT_NAME.test(path)) throw invalid(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return undefined;
}

function frontMatterOf(content: string): { name: string; description: string } {
  const block = /^\s*---[ \t]*\n([\s\S]*?)\n---/.exec(content.replace(/\r\n?/g, '\n'))?.[1] ?? '';
  if (block.length > MAX_FRONT_MATTER_CHARACTERS)
    throw invalid(`The front matter of ${MAIN_FILE} is longer than the limit of 16,000 characters.`);
  let fields: unknown;
  try {
    fields = parse(block.replaceAll('\u00a0', ' '), { schema: 'failsafe', logLevel: 'error' });
  } catch (error) {
    throw invalid(
      `The front matter of ${MAIN_FILE} is not valid YAML: ${(error as Error).message.split('\n')[0]} Put quotes around a value that holds a colon.`,
    );
  }
  const field = (key: string): string => {
    const value = Object.entries(isRecord(fields) ? fields : {}).find(([name]) => name.toLowerCase() === key)?.[1];
    return typeof value === 'string' ? value.replace(/\0/g, '').toWellFormed().trim() : '';
  };
  return { name: field('name'), description: field('description') };
}
