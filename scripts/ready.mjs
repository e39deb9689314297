// Installs and builds whatever is missing or stale. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = [
  'src',
  'cli/src',
  'migrations',
  'ormconfig.ts',
  'scripts/build.ts',
  'scripts/licences.ts',
  'nest-cli.json',
  'tsconfig.json',
  'package-lock.json',
];

const WEB_SOURCES = [
  'web',
  'cli/src/api/types.ts',
  'cli/src/generated/choices.ts',
  'scripts/build-web.ts',
  'scripts/licences.ts',
  'package-lock.json',
];

function fingerprint(paths) {
  const files = paths.flatMap((path) =>
    statSync(path).isDirectory() ? readdirSync(path, { recursive: true }).map((name) => join(path, name)) : path,
  );
  const digest = createHash('sha256');
  for (const file of files
    .filter((name) => /\.(tsx?|json|css|html|svg)$/.test(name) && !name.endsWith('.test.ts'))
    .sort()) {
    digest.update(file).update(readFileSync(file));
  }
  return digest.digest('hex');
}

/** Runs `command` unless the stamp says that it has already been run on these inputs. */
function ensure(stamp, inputs, message, [command, ...args]) {
  const wanted = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  console.error(message);
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, wanted);
}

// No dependency needs its install script, so none is run.
const install =
  'npm ci --global=false --prefix=. --dry-run=false --include=dev --ignore-scripts --no-audit --no-fund'.split(' ');
const npmJustInstalled = ['ci', 'install'].includes(process.env.npm_command) && existsSync('node_modules/tsx');

if (npmJustInstalled) writeFileSync('node_modules/.installed', fingerprint(['package-lock.json']));
ensure('node_modules/.installed', ['package-lock.json'], 'Installing dependencies...', install);
ensure('build/.built', SOURCES, 'Building...', [process.execPath, '--import=tsx', 'scripts/build.ts']);
ensure('build/web/.built', WEB_SOURCES, 'Building the web app...', [
  process.execPath,
  '--import=tsx',
  'scripts/build-web.ts',
]);
