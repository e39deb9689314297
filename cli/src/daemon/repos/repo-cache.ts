import { hash } from 'node:crypto';
import { existsSync, mkdirSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { messageOf, UserError } from '../../errors.js';
import { isRoot } from '../../machine/system-users.js';
import { slugOf } from '../context/skills.js';
import { inheritable } from '../run/variables.js';
import { GIT_TIMEOUT_MS } from './confined-git.js';

const REMOTE = 'refs/remotes/origin';

/** Where a branch starts. */
export interface Base {
  commit: string;
  /** The ref that it was read from, which may move on. */
  ref: string;
}

const queues = new Map<string, Promise<unknown>>();

/** Holds a workspace's caches. Its runs may read it. */
export function cachesOf(workspacesRoot: string, workspaceId: string): string {
  const folder = join(workspacesRoot, '.repos', workspaceId);
  // Root's unconfined runs are another user's.
  mkdirSync(folder, { recursive: true, mode: isRoot() ? 0o711 : 0o700 });
  return folder;
}

/** Two spellings of one address are the same repository. */
export const canonicalUrl = (url: string): string => url.trim().replace(/(\.git)?\/*$/, '');

export function repoName(url: string): string {
  const name = basename(canonicalUrl(url).replaceAll(':', '/'));
  return name.replace(/[^\w.-]+/g, '-').replace(/^[.-]+/, '') || 'repo';
}

/** One bare clone, which checkouts borrow their objects from. Only the daemon writes to it. */
export class RepoCache {
  constructor(readonly path: string) {}

  static of(caches: string, url: string): RepoCache {
    const address = canonicalUrl(url);
    const label = slugOf(address.replace(/^\w+:\/\/|[^/]*@/g, ''), 'repo', 80);
    return new RepoCache(join(caches, `${label}-${hash('sha256', address).slice(0, 8)}.git`));
  }

  /** Work on one clone is done one piece at a time. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = (queues.get(this.path) ?? Promise.resolve()).then(work);
    queues.set(
      this.path,
      result.catch(() => {}),
    );
    return result;
  }

  /** Gives a warning if it could not fetch and has an earlier copy to fall back on. */
  async update(url: string): Promise<string | undefined> {
    if (!existsSync(join(this.path, 'objects'))) {
      mkdirSync(this.path, { recursive: true });
      await this.git('init', '--quiet', '--bare');
    }
    utimesSync(this.path, new Date(), new Date());
    await this.git('config', '--', 'remote.origin.url', url);
    await this.git('config', 'remote.origin.fetch', `+refs/heads/*:${REMOTE}/*`);
    // A checkout may still need an object that the remote has dropped.
    await this.git('config', 'gc.pruneExpire', 'never');
    try {
      await this.git('fetch', '--quiet', '--prune', '--tags', '--force', 'origin');
      await this.git('remote', 'set-head', 'origin', '--auto').catch(() => {});
      return undefined;
    } catch (error) {
      if (!(await this.refs())) throw new UserError(`${url} could not be fetched. ${messageOf(error)}`);
      return `${url} could not be fetched, so this is the last copy that the daemon got. ${messageOf(error)}`;
    }
  }

  /** Lines of `<object> <ref>`. */
  refs(...prefixes: string[]): Promise<string> {
    const wanted = prefixes.length > 0 ? prefixes : [REMOTE, 'refs/tags'];
    return this.git('for-each-ref', '--format=%(objectname) %(refname)', ...wanted);
  }

  async base(wanted: string | undefined): Promise<Base> {
    const branches = (await this.refs(REMOTE)).split('\n').map((line) => line.split(' ')[1] ?? '');
    const candidates = wanted
      ? [`${REMOTE}/${wanted}`, `refs/tags/${wanted}`, ...(/^[0-9a-f]{4,64}$/i.test(wanted) ? [wanted] : [])]
      : [`${REMOTE}/HEAD`, `${REMOTE}/main`, `${REMOTE}/master`, ...(branches.length === 1 ? branches : [])];
    for (const ref of candidates) {
      const commit = await this.git('rev-parse', '--verify', '--quiet', `${ref}^{commit}`).catch(() => '');
      if (commit) return { commit, ref };
    }
    throw new UserError(
      wanted
        ? `The repository has no branch, tag or commit "${wanted}".`
        : 'The repository has no default branch. Name one with --ref.',
    );
  }

  /** With the machine's own git credentials, and no terminal to ask for any on. */
  async git(...args: string[]): Promise<string> {
    const env = { ...inheritable(process.env), GIT_TERMINAL_PROMPT: '0' };
    const { failed, stdout, stderr, shortMessage } = await execa('git', [`--git-dir=${this.path}`, ...args], {
      cwd: this.path,
      env,
      extendEnv: false,
      stdin: 'ignore',
      detached: true,
      timeout: GIT_TIMEOUT_MS,
      reject: false,
    });
    if (failed) throw new Error(stderr || shortMessage);
    return stdout;
  }
}
