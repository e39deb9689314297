import { isRecord } from '../collections.js';
import { parseJson } from './json-body.js';

/** Every socket carries one of these per text frame. */
export interface Frame<Payload = unknown> {
  type: string;
  payload: Payload;
}

/** Turns a frame into the message that Nest routes to `@SubscribeMessage(type)`. Anything else is ignored. */
export function parseFrame(
  data: string | Buffer | ArrayBuffer | Buffer[],
): { event: string; data: unknown } | undefined {
  try {
    const frame = typeof data === 'string' ? parseJson(Buffer.from(data)) : undefined;
    return isRecord(frame) && typeof frame.type === 'string' ? { event: frame.type, data: frame.payload } : undefined;
  } catch {
    return undefined;
  }
}
