import { createReadStream, openSync } from 'node:fs';
import { Flags, type Interfaces } from '@oclif/core';
import { codeOf, messageOf, UserError } from '../errors.js';
import { externalFileFlag, tooLarge, withFile } from './local-file.js';

const MAX_BYTES = 1024 * 1024;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\\': '\\' };

type Given = Record<string, unknown>;
type SourceFlags<Name extends string> = Record<Name | `${Name}-file`, Interfaces.OptionFlag<string | undefined>> &
  Record<`${Name}-stdin`, Interfaces.BooleanFlag<boolean>>;

/** `--name`, `--name-stdin` and `--name-file`, of which at most one may be given. */
export function sourceFlags<Name extends string>(name: Name, description: string): SourceFlags<Name> {
  return {
    [name]: Flags.string({ description, exclusive: [`${name}-stdin`, `${name}-file`] }),
    [`${name}-stdin`]: Flags.boolean({
      description: `Read the ${name} from standard input`,
      exclusive: [`${name}-file`],
    }),
    [`${name}-file`]: Flags.string({ helpValue: 'PATH', description: `Read the ${name} from a UTF-8 file` }),
  } as SourceFlags<Name>;
}

export const textFlags = <Name extends string>(name: Name, what: string) => ({
  ...sourceFlags(name, `${what}; \\n makes a new line`),
  'allow-external-file': externalFileFlag,
});

/** Prose. Inline text has escapes; a file or standard input loses one final line break. */
export async function readText(flags: Given, name: string): Promise<string | undefined> {
  const inline = flags[name];
  if (typeof inline === 'string') return inline.replace(/\\([nrt\\])/g, (_escape, letter: string) => ESCAPES[letter]!);
  return readSource(flags, name, flags['allow-external-file'] === true, (text) => text.replace(/\r?\n$/, ''));
}

/** Text exactly as given, from a file anywhere. */
export const readRaw = async (flags: Given, name: string): Promise<string | undefined> =>
  typeof flags[name] === 'string' ? flags[name] : readSource(flags, name, true, (text) => text);

export function requireGiven<T>(name: string, value: T | undefined): T {
  if (!value) throw new UserError(`Give the ${name} with --${name}, --${name}-stdin or --${name}-file.`);
  return value;
}

let stdinIsTaken = false;

async function readSource(
  flags: Given,
  name: string,
  mayBeExternal: boolean,
  trim: (text: string) => string,
): Promise<string | undefined> {
  const file = flags[`${name}-file`];
  if (typeof file === 'string') {
    const fd = withFile(file, mayBeExternal, () => openSync(file, 'r'));
    return decode(createReadStream(file, { fd }), file, trim);
  }
  if (!flags[`${name}-stdin`]) return undefined;
  if (stdinIsTaken) throw new UserError('Only one flag can read standard input.');
  stdinIsTaken = true;
  return decode(process.stdin, 'Standard input', trim);
}

/** A byte order mark is dropped. Line endings arrive as they were saved. */
async function decode(stream: AsyncIterable<Buffer>, source: string, trim: (text: string) => string): Promise<string> {
  const chunks: Buffer[] = [];
  let [size, text] = [0, ''];
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      if ((size += chunk.length) > 2 * MAX_BYTES) break;
    }
    if (size <= 2 * MAX_BYTES) text = trim(new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks)));
  } catch (error) {
    throw new UserError(
      codeOf(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA'
        ? `${source} is not UTF-8 text. Save it as UTF-8 and try again.`
        : `Cannot read ${source}: ${messageOf(error)}`,
    );
  }
  if (size > 2 * MAX_BYTES || Buffer.byteLength(text) > MAX_BYTES) throw tooLarge(source, 1);
  if (text === '') throw new UserError(`${source} is empty.`);
  return text;
}
