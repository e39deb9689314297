import { afterAll, beforeAll } from '@jest/globals';
import { removeDir, scratchDir } from './scratch.js';
import { multica } from './server-process.js';
import type { Team, World } from './world.js';

/** The built CLI, signed in as the owner of a new workspace. */
export function useCli(world: World) {
  const cli = {
    team: undefined as Team,
    home: '',
    run: (args: string[], { env = {}, ...options } = {}) =>
      multica(args, { HOME: cli.home, ...env }, { cwd: cli.home, ...options }),
    /** Runs a command that must succeed, and gives what it printed. */
    async text(...args: string[]) {
      const { failed, stdout, stderr } = await cli.run(args);
      if (failed) throw new Error(`multica ${args.join(' ')} failed: ${stderr}`);
      return stdout;
    },
    json: async (...args: string[]) => JSON.parse(await cli.text(...args, '--output', 'json')),
  };
  beforeAll(async () => {
    cli.team = await world.team();
    cli.home = scratchDir('cli');
    await cli.text('login', '--server-url', world.server.url, '--token', cli.team.owner.token);
  });
  afterAll(() => removeDir(cli.home));
  return cli;
}
