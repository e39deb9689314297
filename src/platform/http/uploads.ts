import type { Readable } from 'node:stream';
import multipart from '@fastify/multipart';
import { applyDecorators } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { invalid, messageOf, Refusal, tooLarge } from '../errors.js';
import { storable } from '../text.js';

const MiB = 1024 * 1024;
// Room for the boundaries and the other fields of the form.
const FORM_OVERHEAD_BYTES = 64 * 1024;

export async function acceptUploads(fastify: FastifyInstance): Promise<void> {
  await fastify.register(multipart, { throwFileSizeLimit: false, limits: { files: 1, fields: 20, fieldSize: 4096 } });
}

/** Documents a form with a `file` and these text fields. */
export const Upload = (...fields: string[]): MethodDecorator =>
  applyDecorators(
    ApiConsumes('multipart/form-data'),
    ApiBody({
      schema: {
        type: 'object',
        required: ['file'],
        properties: {
          file: { type: 'string', format: 'binary' },
          ...Object.fromEntries(fields.map((name) => [name, { type: 'string' }])),
        },
      },
    }),
  );

/** Streams the form's `file` to `consume`. The other fields may come before or after it. */
export async function readUpload<T>(
  request: FastifyRequest,
  maxMiB: number,
  consume: (content: Readable) => Promise<T>,
): Promise<{ file: T; filename: string; fields: Record<string, string> }> {
  const overLimit = tooLarge(`The file is larger than the limit of ${maxMiB} MiB.`);
  if (!request.isMultipart()) throw invalid('Send the file as multipart/form-data, in the field "file".');
  if (Number(request.headers['content-length']) > maxMiB * MiB + FORM_OVERHEAD_BYTES) throw overLimit;

  const fields = new Map<string, string>();
  let received: { file: T; filename: string } | undefined;
  try {
    for await (const part of request.parts({ limits: { fileSize: maxMiB * MiB } })) {
      if (part.type === 'field') fields.set(part.fieldname, storable(String(part.value)));
      else {
        part.file.once('limit', () => part.file.destroy(overLimit));
        received = { file: await consume(part.file), filename: storable(part.filename ?? '') };
        if (part.file.truncated) throw overLimit;
      }
    }
  } catch (error) {
    // An error with a system call in it is the disk's, and not the form's.
    throw error instanceof Refusal || (error as NodeJS.ErrnoException).syscall
      ? error
      : invalid(`The form cannot be read: ${messageOf(error)}`);
  }
  if (!received) throw invalid('The form has no file.');
  return { ...received, fields: Object.fromEntries(fields) };
}
