import { fileTypeFromBuffer } from 'file-type';
import mime from 'mime';

export const SNIFFED_BYTES = 4100;

export const isText = (type: string): boolean => /^text\/|[/+](json|xml|yaml|toml|sql|x-sh)\b/.test(type);

/** Types that a browser may show in place, since they cannot run a script. */
export const isPassive = (type: string): boolean => /^(image|audio|video)\//.test(type) && !isText(type);

/** The first bytes decide. Text has no signature, so there the extension says which kind of text it is. */
export async function contentTypeOf(head: Buffer, filename: string): Promise<string> {
  const sniffed = (await fileTypeFromBuffer(head))?.mime;
  if (sniffed && !isText(sniffed)) return sniffed;
  if (head.includes(0)) return 'application/octet-stream';
  const named = mime.getType(filename);
  return named && isText(named) ? named : (sniffed ?? 'text/plain');
}
