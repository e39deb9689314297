export const MAX_NAME_CHARACTERS = 1000;
export const MAX_TEXT_BYTES = 1024 * 1024;

// oxlint-disable-next-line no-control-regex -- NUL is what is being looked for
const UNSTORABLE = /[\0\p{Surrogate}]/gu;

/** Drops what Postgres cannot store: NUL and lone surrogates. */
export const storable = (text: string): string =>
  text.includes('\0') || !text.isWellFormed() ? text.replace(UNSTORABLE, '') : text;

/** The first `count` code points. */
export function clip(text: string, count: number): string {
  if (text.length <= count) return text;
  let end = 0;
  for (let taken = 0; taken < count && end < text.length; taken++) end += text.codePointAt(end)! > 0xffff ? 2 : 1;
  return text.slice(0, end);
}

/** The first `bytes` of UTF-8, ending on a whole character. */
export const clipBytes = (text: string, bytes: number): string =>
  text.length * 3 <= bytes ? text : text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);

// Normalising sorts each run of combining marks in quadratic time. Unicode's remedy is a joiner after every 30.
const RUN_OF_MARKS = /[\p{M}\uff9e\uff9f]{1,30}(?=([\p{M}\uff9e\uff9f])?)/gu;

export const normalized = (text: string): string =>
  text.replace(RUN_OF_MARKS, (run, more?: string) => (more ? `${run}\u034f` : run)).normalize('NFKC');

/** Equal for texts that differ only in letter case, or in the width or composition of their characters. */
export const folded = (text: string): string => normalized(text).toLowerCase().replaceAll('ς', 'σ');

/** A name on one line, with nothing in it that Markdown would act on. */
export const plainName = (name: string): string =>
  name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[\\`*_[\]<>#|]/g, '\\$&');

function fenceFor(text: string, least: number): string {
  let longest = 0;
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return '`'.repeat(Math.max(least, longest + 1));
}

/** Markdown that shows `text` as it is, on one line. Nothing in it is a link or a mention. */
export function codeSpan(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = text.includes('`') ? ' ' : '';
  return fence + padding + text.replace(/\s+/g, ' ') + padding + fence;
}

/** Markdown that shows `text` as it is, in a block. */
export function codeBlock(text: string, language = ''): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text}\n${fence}`;
}
