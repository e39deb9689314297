import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { execa } from 'execa';
import { UserError } from '../errors.js';
import { installPackage, type Say } from '../machine/system-packages.js';
import { canAccess, ensureSystemUser, isRoot, type SystemUser } from '../machine/system-users.js';

const OLDEST_MAJOR = 15;

/** Folders that hold one installation for each version, and the start of their names. */
const VERSIONED: [parent: string, prefix: string][] = [
  ['/usr/lib/postgresql', ''],
  ['/usr/lib', 'postgresql'],
  ['/usr', 'pgsql-'],
  ['/opt/homebrew/opt', 'postgresql'],
  ['/usr/local/opt', 'postgresql'],
  ['/Applications/Postgres.app/Contents/Versions', ''],
];

export interface Postgres {
  /** The folder that holds `postgres` and `initdb`. */
  bin: string;
  major: number;
  /** Postgres refuses to run as root, so root runs it as this user. */
  user: SystemUser | undefined;
}

/** The newest installation or, since a cluster opens only with the major version that made it, that version. */
export async function findPostgres(major: number | undefined, say: Say): Promise<Postgres> {
  if (binFolders().length === 0) await installPackage('Postgres', say);
  const user = isRoot() ? await ensureSystemUser('postgres', '/var/lib/postgresql') : undefined;
  const installed = await Promise.all(
    binFolders().map(async (bin) => ({ bin, user, major: await majorOf(bin, user) })),
  );
  const [best] = installed
    .filter((one) => (major ? one.major === major : one.major >= OLDEST_MAJOR))
    .sort((a, b) => b.major - a.major);
  if (best) return best;
  throw new UserError(
    major
      ? `This data was made by Postgres ${major}, which is no longer installed: install that version again.`
      : `Postgres ${OLDEST_MAJOR} or later is needed: install it and put its bin folder on PATH, or set DATABASE_URL.`,
  );
}

function binFolders(): string[] {
  const versioned = VERSIONED.filter(([parent]) => existsSync(parent)).flatMap(([parent, prefix]) =>
    readdirSync(parent)
      .filter((name) => name.startsWith(prefix))
      .map((name) => join(parent, name, 'bin')),
  );
  const programs = [...(process.env.PATH?.split(delimiter) ?? []), ...versioned].map((folder) =>
    join(folder, 'initdb'),
  );
  const folders = programs.filter(existsSync).map((program) => dirname(realpathSync(program)));
  return [...new Set(folders)].filter((folder) => existsSync(join(folder, 'postgres')));
}

async function majorOf(bin: string, user: SystemUser | undefined): Promise<number> {
  const program = join(bin, 'postgres');
  if (user && !(await canAccess(user, program, '-x'))) return 0;
  const { stdout } = await execa(program, ['--version'], { reject: false });
  return Number(/\) (\d+)/.exec(stdout)?.[1] ?? 0);
}
