import { setTimeout as sleep } from 'node:timers/promises';
import { FAULTS, VANISHING, type Fault } from './faults.js';
import { Random } from './random.js';
import type { Stack } from './stack/stack.js';

const ATTEMPTS = 20;
/** On a slow machine more would keep everything down, and the other faults would strike nothing. */
const KILLS_AT_ONCE = 2;

/** Causes faults at an even pace, so that they overlap. Only one that took effect counts. Returns how many of each. */
export async function causeFaults(stack: Stack, { seed, faults, seconds, soak, isLong }, say: (line: string) => void) {
  const tally = new Map<string, number>();
  const turns = new Map<object, Promise<unknown>>();
  const killing = new Set<Promise<unknown>>();

  function cause(fault: Fault, serial: number) {
    const random = new Random(seed, `fault ${serial}`);
    const target = fault.targets && random.pick(fault.targets(stack));
    const strike = async () => {
      say(`${serial}/${faults} ${fault.name}${target && !fault.name.endsWith(target.name) ? ` (${target.name})` : ''}`);
      for (let attempt = 1; !(await fault.strike(stack, target, random)); attempt++) {
        if (attempt === ATTEMPTS) throw new Error(`There was no chance to ${fault.name}.`);
        await sleep(500);
      }
      tally.set(fault.name, (tally.get(fault.name) ?? 0) + 1);
    };
    const turn = (turns.get(target) ?? Promise.resolve()).then(strike);
    turns.set(target ?? turn, turn);
    if (fault.kills) killing.add(turn);
    turn.then(
      () => killing.delete(turn),
      () => {},
    );
    return turn;
  }

  const deck = new Random(seed, 'faults').deal(FAULTS.filter(({ kills }) => !(soak && kills)));
  const vanishes = !soak && isLong;
  for (let serial = 1; serial <= faults - Number(vanishes); serial++) {
    const fault = deck.next().value;
    while (fault.kills && killing.size >= KILLS_AT_ONCE) await Promise.race(killing);
    void cause(fault, serial);
    await sleep((1000 * seconds) / faults);
  }
  await Promise.all(turns.values());
  // It comes last, since killing Postgres would free the lock.
  if (vanishes) await cause(VANISHING, faults);
  return tally;
}
