import { afterAll, beforeAll, expect } from '@jest/globals';
import { World } from './team.js';

export * from './team.js';

/** A world for one test file. Whatever its tests did must replay cleanly, with no error in the server's log. */
export function useWorld({ env = {}, expectsErrors = false } = {}) {
  const world = new World();
  beforeAll(() => world.start(env));
  afterAll(async () => {
    try {
      await world.settled();
      const replay = await world.server.admin('replay', '--verify');
      expect([replay.exitCode, replay.exitCode === 0 || replay.stdout + replay.stderr]).toEqual([0, true]);
      if (!expectsErrors)
        expect([
          ...new Set(
            world.server.log
              .filter((entry) => entry.level >= 40)
              .map(({ msg, route, err }) => [msg, route, err?.message].join(' ')),
          ),
        ]).toEqual([]);
    } finally {
      await world.stop();
    }
  });
  return world;
}
