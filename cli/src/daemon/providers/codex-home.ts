import { copyFileSync, constants, existsSync, rmSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { inFolder } from '../files/no-follow.js';

export const usersCodexHome = (home: string, env: NodeJS.ProcessEnv): string => env.CODEX_HOME || join(home, '.codex');

/**
 * Gives Codex a home of its own, since it adds every workdir to its `config.toml`. The login is linked and not
 * copied, because a refresh makes the old token useless.
 */
export function prepareCodexHome(cliHome: string): void {
  const source = usersCodexHome(homedir(), process.env);
  for (const name of ['config.toml', 'auth.json', 'AGENTS.md']) {
    inFolder(cliHome, name, (path) => {
      rmSync(path, { force: true });
      if (!existsSync(join(source, name))) return;
      if (name === 'config.toml') copyFileSync(join(source, name), path, constants.COPYFILE_EXCL);
      else symlinkSync(join(source, name), path);
    });
  }
}
