import { createWriteStream } from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config/config.js';

/** Both ends are included. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Where attachments' bytes live. A key is a UUID that the server made. */
export abstract class FileStorage {
  /** Resolves to the number of bytes, once they would survive a crash. */
  abstract write(key: string, content: Readable): Promise<number>;
  abstract read(key: string, range?: ByteRange): Promise<Readable>;
  /** A missing file is no error. */
  abstract remove(key: string): Promise<void>;
}

@Injectable()
export class DiskStorage extends FileStorage {
  constructor(private readonly config: Config) {
    super();
  }

  async write(key: string, content: Readable): Promise<number> {
    const path = this.pathOf(key);
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    const file = createWriteStream(path, { flags: 'wx', mode: 0o600, flush: true });
    await pipeline(content, file);
    return file.bytesWritten;
  }

  async read(key: string, range?: ByteRange): Promise<Readable> {
    return (await open(this.pathOf(key))).createReadStream(range);
  }

  remove(key: string): Promise<void> {
    return rm(this.pathOf(key), { force: true });
  }

  // An id starts with its time and ends at random, so the end spreads files evenly.
  private pathOf(key: string): string {
    return join(this.config.dataDir, 'uploads', key.slice(-2), key);
  }
}
