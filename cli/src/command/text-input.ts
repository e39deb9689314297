import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { Flags, type Interfaces } from '@oclif/core';
import { codeOf, messageOf, UserError } from '../errors.js';

const MAX_BYTES = 1024 * 1024;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\\': '\\' };

type TextFlags<Name extends string> = Record<Name | `${Name}-file`, Interfaces.OptionFlag<string | undefined>> &
  Record<`${Name}-stdin` | 'allow-external-file', Interfaces.BooleanFlag<boolean>>;

/** `--name`, `--name-stdin` and `--name-file`, of which at most one may be given. */
export function textFlags<Name extends string>(name: Name, what: string): TextFlags<Name> {
  return {
    [name]: Flags.string({
      description: `${what}; \\n makes a new line`,
      exclusive: [`${name}-stdin`, `${name}-file`],
    }),
    [`${name}-stdin`]: Flags.boolean({
      description: `Read the ${name} from standard input`,
      exclusive: [`${name}-file`],
    }),
    [`${name}-file`]: Flags.string({ helpValue: 'PATH', description: `Read the ${name} from a UTF-8 file` }),
    'allow-external-file': Flags.boolean({ description: 'Allow a file outside the current directory' }),
  } as TextFlags<Name>;
}

export async function readText(flags: Record<string, unknown>, name: string): Promise<string | undefined> {
  const [inline, file] = [flags[name], flags[`${name}-file`]];
  if (typeof inline === 'string') return inline.replace(/\\([nrt\\])/g, (_escape, letter: string) => ESCAPES[letter]!);
  if (typeof file === 'string') return decode(readFile(file, flags['allow-external-file'] === true), file);
  return flags[`${name}-stdin`] ? decode(await readStdin(), 'Standard input') : undefined;
}

export async function requireText(flags: Record<string, unknown>, name: string): Promise<string> {
  const text = await readText(flags, name);
  if (!text) throw new UserError(`Give the ${name} with --${name}, --${name}-stdin or --${name}-file.`);
  return text;
}

const tooLarge = (source: string): UserError => new UserError(`${source} is larger than the limit of 1 MiB.`);

function readFile(path: string, mayBeExternal: boolean): Buffer {
  try {
    const real = realpathSync(path);
    const fromHere = relative(realpathSync('.'), real);
    if (!mayBeExternal && (fromHere.split(sep)[0] === '..' || isAbsolute(fromHere))) {
      throw new UserError(`${path} is outside the current directory. Move it here, or pass --allow-external-file.`);
    }
    if (statSync(real).size > 2 * MAX_BYTES) throw tooLarge(path);
    return readFileSync(real);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      codeOf(error) === 'ENOENT' ? `There is no file ${path}.` : `Cannot read ${path}: ${messageOf(error)}`,
    );
  }
}

async function readStdin(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > 2 * MAX_BYTES) throw tooLarge('Standard input');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Drops a byte order mark and one final line break. Everything else arrives as it was saved. */
function decode(bytes: Buffer, source: string): string {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r?\n$/, '');
  } catch {
    throw new UserError(`${source} is not UTF-8 text. Save it as UTF-8 and try again.`);
  }
  if (text === '') throw new UserError(`${source} is empty.`);
  if (Buffer.byteLength(text) > MAX_BYTES) throw tooLarge(source);
  return text;
}
