// The brief shares its file with whatever the user keeps there. These change no byte outside the brief's block.

const MARKER = 'MULTICA-RUNTIME';
const BEGIN = `<!-- BEGIN ${MARKER} -->`;
const END = `<!-- END ${MARKER} -->`;
const GAP = '\n\n';
// For a file read as Latin-1, where a character is a byte. A marker inside a line is the user's own text about it.
const BEGIN_LINE = new RegExp(`(?<=^|^\xef\xbb\xbf|[\r\n])${BEGIN}(?=[ \t]*(?:[\r\n]|$))`);
const END_OF_BLOCK = new RegExp(`[\r\n]${END}|$`);

/** Users' text must not be able to close the block. */
export const asBlock = (body: string): string => `${BEGIN}\n${body.replaceAll(MARKER, 'MULTICA RUNTIME')}\n${END}`;

/** `file` is `undefined` if there is none. */
export function withBlock(file: Buffer | undefined, block: string): Buffer {
  if (!file) return Buffer.from(block);
  const [before, after] = around(file) ?? [Buffer.concat([file, Buffer.from(GAP)]), Buffer.alloc(0)];
  return Buffer.concat([before, Buffer.from(block), after]);
}

export function withoutBlock(file: Buffer): Buffer {
  const [before, after] = around(file) ?? [];
  if (!before || !after) return file;
  const hasGap = before.subarray(-GAP.length).toString() === GAP;
  return Buffer.concat([hasGap ? before.subarray(0, -GAP.length) : before, after]);
}

function around(file: Buffer): [before: Buffer, after: Buffer] | undefined {
  const text = file.toString('latin1');
  const begin = text.search(BEGIN_LINE);
  if (begin === -1) return undefined;
  const end = END_OF_BLOCK.exec(text.slice(begin))!;
  return [file.subarray(0, begin), file.subarray(begin + end.index + end[0].length)];
}
