import { createHash } from 'node:crypto';
import {
  createReadStream,
  createWriteStream,
  existsSync,
  lstatSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { codeOf, messageOf, UserError } from '../errors.js';
import { oneLine } from '../views/table.js';

const MAX_NAME_BYTES = 240;

/**
 * Saves bytes directly in `directory`, under a name that someone else chose. Nothing there is replaced or written
 * through: if the name is taken by anything but the same bytes, a number is added. A broken transfer leaves nothing.
 */
export async function saveFile(
  directory: string,
  wanted: string,
  bytes: AsyncIterable<Buffer>,
): Promise<{ path: string; size: number }> {
  const draft = resolve(directory, `.multica-${crypto.randomUUID()}.part`);
  const discard = (): void => {
    if (existsSync(draft)) rmSync(draft);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  try {
    mkdirSync(directory, { recursive: true });
    process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
    await pipeline(bytes, createWriteStream(draft, { flags: 'wx' }));
    const { size } = statSync(draft);
    return { path: await place(draft, resolve(directory), wanted), size };
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`Cannot save to ${directory}: ${messageOf(error)}`);
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    discard();
  }
}

async function place(draft: string, directory: string, wanted: string): Promise<string> {
  const { name, ext } = parse(plainName(wanted));
  for (let copy = 0; ; copy++) {
    const path = join(directory, copy === 0 ? name + ext : `${name} (${copy})${ext}`);
    try {
      writeFileSync(path, '', { flag: 'wx' });
      renameSync(draft, path);
      return path;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
      if (await holdsSameBytes(path, draft)) return path;
    }
  }
}

/** The last part of the name, short enough for any file system. Its end is kept, for the extension. */
function plainName(wanted: string): string {
  const letters = Array.from(oneLine(wanted.split(/[/\\]/).at(-1)!)).slice(-MAX_NAME_BYTES);
  while (Buffer.byteLength(letters.join('')) > MAX_NAME_BYTES) letters.shift();
  return letters.every((letter) => letter === '.') ? 'attachment' : letters.join('');
}

async function holdsSameBytes(path: string, draft: string): Promise<boolean> {
  const stats = lstatSync(path);
  return stats.isFile() && stats.size === statSync(draft).size && (await digestOf(path)) === (await digestOf(draft));
}

async function digestOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return hash.digest('hex');
}
