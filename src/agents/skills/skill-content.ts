import { posix } from 'node:path';
import { invalid } from '../../platform/errors.js';
import { MAX_TEXT_BYTES } from '../../platform/text.js';

export const MAIN_FILE = 'SKILL.md';
const MAX_FILES = 256;
const MAX_TOTAL_BYTES = 8 * MAX_TEXT_BYTES;
const MAX_PATH_CHARACTERS = 500;

export interface TextFile {
  path: string;
  content: string;
}

export interface SkillContent {
  name: string;
  description: string;
  content: string;
  files: TextFile[];
}

export interface SkillBundle extends SkillContent {
  id: string;
  source: 'workspace' | 'builtin';
}

/** Daemons write these paths to disk, so one that could leave the skill's folder is refused. */
export function supportingPath(given: string): string {
  const slashed = given.replaceAll('\\', '/');
  const path = posix.normalize(slashed);
  if (
    /^(\/|[a-z]:)|\p{Cc}/iu.test(slashed) ||
    slashed.split('/').includes('..') ||
    /(^\.|\/)$/.test(path) ||
    path.length > MAX_PATH_CHARACTERS
  ) {
    throw invalid(`"${given}" is not the path of a file inside the skill.`);
  }
  if (path.toLowerCase() === MAIN_FILE.toLowerCase())
    throw invalid(`${MAIN_FILE} is the skill's content, and not a supporting file.`);
  return path;
}

/** Counts a skill's files as they come, so that an import stops at the first one past a limit. */
export class SkillLimits {
  private files = 0;
  private bytes = 0;

  checkSize(path: string, bytes: number): void {
    if (bytes > MAX_TEXT_BYTES) throw invalid(`${path} is larger than the limit of 1 MiB for a file of a skill.`);
  }

  add({ path, content }: TextFile): void {
    const bytes = Buffer.byteLength(content);
    this.checkSize(path, bytes);
    if (path !== MAIN_FILE && ++this.files > MAX_FILES)
      throw invalid(`A skill may have at most ${MAX_FILES} supporting files.`);
    if ((this.bytes += bytes) > MAX_TOTAL_BYTES) throw invalid('A skill may hold at most 8 MiB in all.');
  }
}

export function checkSkill(content: string, files: TextFile[]): void {
  const limits = new SkillLimits();
  const paths = new Set(files.map((file) => file.path));
  for (const file of [{ path: MAIN_FILE, content }, ...files]) limits.add(file);
  if (paths.size < files.length) throw invalid('Two files of the skill have the same path.');
  const clash = files.find(({ path }) =>
    path.split('/').some((_part, i, parts) => paths.has(parts.slice(0, i).join('/'))),
  );
  if (clash) throw invalid(`${clash.path} lies under a path that is a file.`);
}
