import { structuredPatch } from 'diff';

export interface DiffLine {
  /** `@` stands for lines that are left out. */
  sign: '+' | '-' | ' ' | '@';
  text: string;
}

export interface FileEdit {
  path: string;
  lines: DiffLine[];
}

type Fields = Record<string, unknown>;

const DIFF_TIMEOUT_MS = 50;
const GAP: DiffLine = { sign: '@', text: '' };

const textIn = (fields: Fields, ...names: string[]): string | undefined =>
  names.map((name) => fields[name]).find((value) => typeof value === 'string');

const listIn = (value: unknown): Fields[] =>
  Array.isArray(value) ? value.filter((item): item is Fields => typeof item === 'object' && item !== null) : [];

const linesOf = (text: string): string[] => (text ? text.replace(/\r?\n$/, '').split(/\r?\n/) : []);

const signed = (sign: DiffLine['sign'], text: string): DiffLine[] =>
  linesOf(text).map((line) => ({ sign, text: line }));

const joined = (parts: DiffLine[][]): DiffLine[] => parts.flatMap((lines, i) => (i > 0 ? [GAP, ...lines] : lines));

const inHunk = (lines: string[]): DiffLine[] =>
  lines.flatMap((line) => {
    const sign = line[0];
    return sign === '+' || sign === '-' || sign === ' ' ? { sign, text: line.slice(1) } : [];
  });

export function diffOf(before: string, after: string): DiffLine[] {
  const [from, to] = [before, after].map((text) => linesOf(text).reduce((all, line) => `${all}${line}\n`, ''));
  const patch = structuredPatch('', '', from ?? '', to ?? '', '', '', { context: 3, timeout: DIFF_TIMEOUT_MS });
  return patch
    ? joined(patch.hunks.map(({ lines }) => inHunk(lines)))
    : [...signed('-', before), ...signed('+', after)];
}

/** Codex gives a new or deleted file whole. Any other change is a unified diff, with or without its header. */
function readChange(change: Fields): FileEdit[] {
  const [path, diff] = [textIn(change, 'path'), textIn(change, 'diff')];
  if (path === undefined || diff === undefined) return [];
  const kind = (change.kind as { type?: string } | undefined)?.type;
  if (kind === 'add' || kind === 'delete') return [{ path, lines: signed(kind === 'add' ? '+' : '-', diff) }];
  const hunks = diff.split(/(?<=^|\n)@@[^\n]*\n/).slice(1);
  return [{ path, lines: joined(hunks.map((hunk) => inHunk(linesOf(hunk)))) }];
}

function readReplacement(edit: Fields): DiffLine[][] {
  const [before, after] = [
    textIn(edit, 'old_string', 'oldString', 'old_str'),
    textIn(edit, 'new_string', 'newString', 'new_str'),
  ];
  return before === undefined || after === undefined ? [] : [diffOf(before, after)];
}

/** The changes to files that a call makes. The agent CLIs name their tools differently, so this goes by the input's shape. */
export function editsOf(input: Fields = {}, reported: Fields = {}): FileEdit[] {
  const changes = listIn(reported.changes ?? input.changes).flatMap(readChange);
  const path = textIn(input, 'file_path', 'filePath', 'path');
  if (changes.length > 0 || path === undefined) return changes;
  const replacements = [input, ...listIn(input.edits)].flatMap(readReplacement);
  if (replacements.length > 0) return [{ path, lines: joined(replacements) }];
  const content = textIn(input, 'content', 'file_text');
  return content === undefined ? [] : [{ path, lines: signed('+', content) }];
}
