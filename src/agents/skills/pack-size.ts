import { promisify } from 'node:util';
import { inflate, type Inflate } from 'node:zlib';
import { invalid } from '../../platform/errors.js';

const MAX_EXPANDED_MIB = 128;
const MAX_OBJECTS = 50_000;
const [OFFSET_DELTA, REF_DELTA] = [6, 7];
const PACK_BAND = 1;

// With `info`, zlib also gives its engine, which knows where in the input the stream ended.
const inflateOne = promisify(inflate) as unknown as (
  input: Buffer,
  options: { info: true; maxOutputLength: number },
) => Promise<{ buffer: Buffer; engine: Inflate }>;

/**
 * The git library expands every object of a fetch in memory, with no limit, so the answer is measured before it gets
 * there. The formats are those of gitprotocol-pack(5) and gitformat-pack(5).
 */
export async function checkExpansion(answer: Buffer): Promise<void> {
  const pack = new Bytes(packIn(answer), 12);
  const count = pack.data.length > 0 ? pack.data.readUInt32BE(8) : 0;
  if (count > MAX_OBJECTS)
    throw invalid('The repository has more than 50,000 objects. Upload the skill as an archive.');
  let room = MAX_EXPANDED_MIB * 1024 * 1024;
  const spend = (bytes: number): void => {
    if (!((room -= bytes) >= 0))
      throw invalid(`The repository expands to more than ${MAX_EXPANDED_MIB} MiB. Upload the skill as an archive.`);
  };
  for (let i = 0; i < count; i++) {
    const type = (pack.data.readUInt8(pack.at) >> 4) & 7;
    const size = pack.readSize(4);
    spend(size);
    if (type === OFFSET_DELTA) pack.readSize();
    if (type === REF_DELTA) pack.at += 20;
    const { buffer, engine } = await inflateOne(pack.data.subarray(pack.at), { info: true, maxOutputLength: size + 1 });
    pack.at += engine.bytesWritten;
    if (type !== OFFSET_DELTA && type !== REF_DELTA) continue;
    // A delta starts with the size of its base, and then that of its result.
    const delta = new Bytes(buffer, 0);
    delta.readSize();
    spend(delta.readSize());
  }
}

/** Each line starts with its length in four hex digits, and then its band. */
function packIn(answer: Buffer): Buffer {
  const parts: Buffer[] = [];
  for (let at = 0; at < answer.length;) {
    const length = Math.max(Number.parseInt(answer.toString('latin1', at, at + 4), 16), 4);
    if (Number.isNaN(length)) throw new Error('Its answer is not in the git protocol.');
    if (length > 4 && answer[at + 4] === PACK_BAND) parts.push(answer.subarray(at + 5, at + length));
    at += length;
  }
  return Buffer.concat(parts);
}

class Bytes {
  constructor(
    readonly data: Buffer,
    public at: number,
  ) {}

  /** Seven bits a byte, the lowest first, for as long as the top bit is set. */
  readSize(bitsInFirstByte = 7): number {
    let byte = this.data.readUInt8(this.at++);
    let size = byte % 2 ** bitsInFirstByte;
    for (let shift = bitsInFirstByte; byte >= 128; shift += 7) {
      byte = this.data.readUInt8(this.at++);
      size += (byte % 128) * 2 ** shift;
    }
    return size;
  }
}
