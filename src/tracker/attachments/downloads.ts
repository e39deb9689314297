import { Injectable } from '@nestjs/common';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import parseRange from 'range-parser';
import { Refusal, tooLarge } from '../../platform/errors.js';
import type { Attachment } from './attachment.js';
import { isPassive, isText } from './content-type.js';
import { FileStorage } from './file-storage.js';

const MAX_PREVIEW_BYTES = 2 * 1024 * 1024;

// An upload must never act as one of our pages, whatever it holds and however it is opened.
const INERT = {
  'content-security-policy': "default-src 'none'; sandbox",
  'x-content-type-options': 'nosniff',
  'cache-control': 'private, no-cache',
};

@Injectable()
export class Downloads {
  constructor(private readonly storage: FileStorage) {}

  async send(reply: FastifyReply, { id, filename, content_type, size_bytes }: Attachment, save = false): Promise<void> {
    const ranges = parseRange(size_bytes, reply.request.headers.range ?? '', { combine: true });
    if (ranges === -1) {
      return reply
        .status(416)
        .header('content-range', `bytes */${size_bytes}`)
        .send({ error: 'The range lies outside the file.' });
    }
    // A request for several ranges may be answered with the whole file.
    const range = ranges !== -2 && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
    const content = await this.storage.read(id, range);
    if (range) reply.status(206).header('content-range', `bytes ${range.start}-${range.end}/${size_bytes}`);
    return reply
      .headers({
        ...INERT,
        'accept-ranges': 'bytes',
        'content-type': content_type,
        'content-length': range ? range.end - range.start + 1 : size_bytes,
        'content-disposition': contentDisposition(filename, {
          type: !save && isPassive(content_type) ? 'inline' : 'attachment',
        }),
      })
      .send(content);
  }

  async preview(reply: FastifyReply, { id, content_type, size_bytes }: Attachment): Promise<void> {
    if (!isText(content_type)) throw new Refusal('unsupported', `This file is ${content_type}, which is not text.`);
    if (size_bytes > MAX_PREVIEW_BYTES) throw tooLarge('A preview is limited to 2 MiB. Download the file instead.');
    const content = await this.storage.read(id);
    return reply
      .headers({ ...INERT, 'content-type': 'text/plain; charset=utf-8', 'x-original-content-type': content_type })
      .send(content);
  }
}
