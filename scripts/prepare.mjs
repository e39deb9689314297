// npm runs this after an install in the checkout, before a pack, and while it installs from a git URL.
import { lstatSync, mkdirSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { env } = process;
const isGlobalFromGit = env.npm_config_global === 'true' && basename(process.cwd()).startsWith('git-clone');

if (isGlobalFromGit) {
  // npm first runs a nested install that is global too. It installs nothing here, and calls this script again later.
  if (env._PACOTE_NO_PREPARE_) process.exit(0);
  // That nested install leaves a link to the clone, which npm is about to delete, where the package is to go.
  const destination = join(env.npm_config_global_prefix, 'lib', 'node_modules', 'multica');
  if (lstatSync(destination, { throwIfNoEntry: false })?.isSymbolicLink()) {
    unlinkSync(destination);
    mkdirSync(destination);
  }
}
await import('./ready.mjs');
