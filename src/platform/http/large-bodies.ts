import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Allowance } from '../allowance.js';
import { Refusal } from '../errors.js';

const MIB = 1024 * 1024;
const MAX_WAITING_MIB = 256;
/** A request that is held up, by a lock or another server, must not hold up the others for long. */
const LONGEST_TURN_MS = 10_000;

/** A body costs several times its size while it is handled, so large ones are parsed a few at a time. */
export function largeBodyTurns(fastify: FastifyInstance): (request: FastifyRequest, bytes: number) => Promise<void> {
  const allowance = new Allowance(4 * MIB);
  const turns = new Map<FastifyRequest, () => void>();
  fastify.addHook('onSend', (request, _reply, _payload, done) => {
    if (turns.size > 0) turns.get(request)?.();
    done();
  });

  return async (request, bytes) => {
    if (allowance.waiting + bytes > MAX_WAITING_MIB * MIB)
      throw new Refusal('too_many', `${MAX_WAITING_MIB} MiB of large bodies are waiting already.`, { retry_after: 1 });
    const giveBack = await allowance.take(bytes);
    const end = (): void => {
      clearTimeout(timer);
      turns.delete(request);
      giveBack();
    };
    const timer = setTimeout(end, LONGEST_TURN_MS).unref();
    turns.set(request, end);
  };
}
