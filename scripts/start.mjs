// `npm start`: `multica up`, in the environment that the user has and not the one that npm gives to scripts.
// Otherwise the daemon would find the copy of Claude Code that the tests use, and agents would inherit npm's settings.
import { createRequire } from 'node:module';
import { delimiter } from 'node:path';
import './ready.mjs';

const { env } = process;
// npm's additions come first, and end with node-gyp's folder.
const folders = env.PATH.split(delimiter);
env.PATH = folders.slice(folders.findIndex((folder) => folder.endsWith('node-gyp-bin')) + 1).join(delimiter);
for (const name of Object.keys(env)) if (name.startsWith('npm_')) delete env[name];

process.argv.splice(2, 0, 'up');
createRequire(import.meta.url)('../cli/bin/multica');
