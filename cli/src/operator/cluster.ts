import { once } from 'node:events';
import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { UserError } from '../errors.js';
import { isAlive } from '../machine/pid-file.js';
import type { Say } from '../machine/system-packages.js';
import { canAccess, type SystemUser } from '../machine/system-users.js';
import { ROOTS_CLUSTERS } from './locations.js';
import { findPostgres, type Postgres } from './postgres-binaries.js';

const PORT = '5432';
const SOCKET = `.s.PGSQL.${PORT}`;
const MAX_SOCKET_PATH = 100;
const START_TIMEOUT_MS = 120_000;
const STOP_TIMEOUT_MS = 60_000;
const LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

/**
 * A private Postgres cluster, from the machine's own binaries. It listens on no port. Its socket lies in a folder
 * that only its user can open, which is all the access control there is.
 */
export class Cluster {
  private constructor(
    private readonly postgres: Postgres,
    /** The real path of its data. */
    readonly directory: string,
    private readonly logFile: string,
  ) {}

  static existsIn(dataDir: string): boolean {
    return fs.existsSync(join(dataDir, 'postgres', 'PG_VERSION'));
  }

  /** Finds the cluster in `dataDir`, or creates it. */
  static async in(dataDir: string, say: Say): Promise<Cluster> {
    const path = join(dataDir, 'postgres');
    const major = Cluster.existsIn(dataDir)
      ? Number.parseInt(fs.readFileSync(join(path, 'PG_VERSION'), 'utf8'), 10)
      : undefined;
    const postgres = await findPostgres(major, say);
    if (!major) await create(postgres, path, say);
    return new Cluster(postgres, fs.realpathSync(path), join(dataDir, 'postgres.log'));
  }

  get url(): string {
    return `postgresql://multica@/postgres?host=${encodeURIComponent(this.socketFolder)}&port=${PORT}&sslmode=disable`;
  }

  /** It outlives a killed parent, so it may be running already. Says whether this call started it. */
  async start(): Promise<boolean> {
    const deadline = Date.now() + START_TIMEOUT_MS;
    let launches = 0;
    let launched: { exitCode: number | null; signalCode: string | null } | undefined;
    while (Date.now() < deadline) {
      const answering = await this.isAnswering();
      if (answering && this.pidFile()[7]?.trim() === 'ready') return launches > 0;
      if (!answering && (!launched || launched.exitCode !== null || launched.signalCode !== null)) {
        // The backends of a killed cluster hold its lock for a moment, so a launch that fails is tried again.
        if (launches === 5) break;
        await sleep(500 * launches++);
        launched = this.launch();
      }
      await sleep(20);
    }
    const reason =
      fs
        .readFileSync(this.logFile, 'utf8')
        .match(/(?<=(FATAL|PANIC): +)\S.*/g)
        ?.at(-1) ?? 'it gave no reason';
    throw new UserError(`Postgres did not start (${reason}): see ${this.logFile}.`);
  }

  async stop(): Promise<void> {
    if (!(await this.isAnswering())) return;
    const pid = Number(this.pidFile()[0]);
    process.kill(pid, 'SIGINT');
    const deadline = Date.now() + STOP_TIMEOUT_MS;
    while (this.pidFile().length > 0 && isAlive(pid) && Date.now() < deadline) await sleep(20);
  }

  async isAnswering(): Promise<boolean> {
    const socket = connect(join(this.socketFolder, SOCKET));
    try {
      await once(socket, 'connect');
      return true;
    } catch {
      return false;
    } finally {
      socket.destroy();
    }
  }

  /** The data folder itself, unless its path is too long for a socket. A short link to it stands in then. */
  private get socketFolder(): string {
    // Postgres reads a comma as the end of a folder's name.
    if (Buffer.byteLength(join(this.directory, SOCKET)) <= MAX_SOCKET_PATH && !/[,"]/.test(this.directory))
      return this.directory;
    const record = join(this.directory, 'socket-link');
    const known = fs.existsSync(record) ? fs.readFileSync(record, 'utf8') : '';
    const isOurs = known && fs.lstatSync(dirname(known), { throwIfNoEntry: false })?.uid === process.getuid?.();
    if (isOurs && fs.existsSync(known) && fs.realpathSync(known) === this.directory) return known;

    const link = join(fs.mkdtempSync('/tmp/multica-pg-'), 'data');
    fs.chmodSync(dirname(link), 0o711);
    fs.symlinkSync(this.directory, link);
    fs.writeFileSync(record, link);
    return link;
  }

  private pidFile(): string[] {
    try {
      return fs.readFileSync(join(this.directory, 'postmaster.pid'), 'utf8').split('\n');
    } catch {
      return [];
    }
  }

  /** In a session of its own, so that Ctrl-C does not reach it before the server has finished with it. */
  private launch(): ReturnType<typeof spawn> {
    const log = fs.openSync(this.logFile, 'a', 0o600);
    const args = ['-D', this.directory, '-k', this.socketFolder, '-p', PORT, '-c', 'listen_addresses='];
    const child = spawn(join(this.postgres.bin, 'postgres'), args, {
      ...this.postgres.user,
      cwd: '/',
      env: { LC_ALL: LOCALE },
      detached: true,
      stdio: ['ignore', log, log],
    });
    fs.closeSync(log);
    child.unref();
    return child;
  }
}

/** Builds it under another name first, so that an interrupted start leaves nothing half made. */
async function create({ bin, user }: Postgres, path: string, say: Say): Promise<void> {
  if (fs.lstatSync(path, { throwIfNoEntry: false })) {
    throw new UserError(`${path} is there but holds no database: restore it, or remove it to start afresh.`);
  }
  const parent = user ? await placeReachableBy(user, dirname(path)) : dirname(path);
  const draft = fs.mkdtempSync(join(parent, 'postgres-'));
  if (user) fs.chownSync(draft, user.uid, user.gid);

  // Under the plain C locale, Postgres would take no character beyond ASCII for a letter.
  const args = ['-D', draft, '-U', 'multica', '-A', 'trust', '-E', 'UTF8', `--locale=${LOCALE}`];
  const { failed, stderr } = await execa(join(bin, 'initdb'), args, {
    ...user,
    cwd: '/',
    env: {},
    extendEnv: false,
    reject: false,
  });
  if (failed) {
    fs.rmSync(draft, { recursive: true, force: true });
    throw new UserError(`The database could not be created in ${parent}: ${stderr.trim().split('\n').at(-1)}`);
  }
  if (parent === dirname(path)) return fs.renameSync(draft, path);
  fs.symlinkSync(draft, path);
  say(`The postgres user cannot reach ${dirname(path)}, so the database is in ${draft}, linked from there.`);
}

async function placeReachableBy(user: SystemUser, dataDir: string): Promise<string> {
  if (await canAccess(user, dirname(dataDir), '-x')) {
    fs.chmodSync(dataDir, fs.statSync(dataDir).mode | 0o011);
    return dataDir;
  }
  fs.mkdirSync(ROOTS_CLUSTERS, { recursive: true });
  fs.chmodSync(ROOTS_CLUSTERS, 0o711);
  return ROOTS_CLUSTERS;
}
