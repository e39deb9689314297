import { hash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Claim, Schemas } from '../../api/types.js';
import { messageOf } from '../../errors.js';
import { PlacedFiles } from '../context/placed-files.js';
import type { Circumstances } from '../context/prompt.js';
import { writeContext } from '../context/write-context.js';
import type { Environment } from '../environments/environment.js';
import { accessInPlace, type HeldDirectory, type LocalDirectory } from '../environments/local-directory.js';
import { realPathOf } from '../files/paths.js';
import type { Provider } from '../providers/provider.js';
import { describeCheckouts } from '../repos/checkout.js';
import { ConfinedGit } from '../repos/confined-git.js';
import { LocalCopy } from '../repos/local-copy.js';
import { cachesOf } from '../repos/repo-cache.js';
import type { Bounds } from '../sandbox/isolation.js';
import type { RunContext } from './run-context.js';
import { inheritable } from './variables.js';

/** What a run starts with. */
export interface Preparation extends Circumstances {
  /** Set if it could not be written where the agent CLI reads it. */
  unwrittenBrief: string | undefined;
}

/** Where one run works: its environment, the user's directory if it has one, and what it may reach from there. */
export class Workplace {
  readonly caches: string;
  readonly cliHome: string;
  readonly bounds: Bounds;
  /** For use while the run goes on. */
  readonly git: ConfinedGit;
  private readonly gitBounds: Bounds;
  private readonly closing = new AbortController();
  private copy?: LocalCopy;

  constructor(
    private readonly context: RunContext,
    private readonly claim: Claim,
    private readonly provider: Provider,
    readonly environment: Environment,
    private readonly local: (LocalDirectory & { held?: HeldDirectory }) | undefined,
    private readonly say: (news: string) => void,
  ) {
    const { isolation } = context;
    const inPlace = local?.held && local.path;
    this.caches = cachesOf(isolation.workspacesRoot, claim.workspace_id);
    this.cliHome = environment.folder(`${provider.name}-home`);
    rmSync(environment.configDir, { recursive: true, force: true });
    this.gitBounds = {
      env: inheritable(process.env),
      cwd: environment.folder('workdir'),
      // Always under /tmp: the path is short enough for a socket, and confined runs do not see each other's.
      tmp: mkdtempSync('/tmp/multica-'),
      own: [...['workdir', 'output', 'logs', 'multica-config'].map((name) => environment.folder(name)), this.cliHome],
      writable: [],
      readable: [this.caches, ...(local ? [local.path] : [])],
    };
    const { writable = [], readable = [] } = local && local.mode !== 'worktree' ? accessInPlace(local.path) : {};
    this.bounds = {
      ...this.gitBounds,
      cwd: inPlace ?? environment.workdir,
      writable,
      readable: [...this.gitBounds.readable, ...readable],
    };
    this.git = new ConfinedGit(isolation, this.gitBounds, this.closing.signal);
  }

  async prepare(stop: AbortSignal): Promise<Preparation> {
    const { claim, environment, local, provider } = this;
    const git = new ConfinedGit(this.context.isolation, this.gitBounds, stop);
    const checkouts = await describeCheckouts(git, environment.workdir).catch(() => []);
    const earlier = environment.record;
    if (local?.mode === 'worktree') this.copy = await LocalCopy.make(git, claim, local.path, environment);

    const placed = local?.held?.placed ?? new PlacedFiles(environment.workdir, join(environment.root, 'written.json'));
    const { brief, briefIsInFile, skipped } = writeContext(placed, claim, provider);
    if (skipped.length > 0) this.say(`other files are in the way of ${skipped.join(', ')}.`);
    const brief_hash = hash('sha256', brief);
    environment.note({ brief_hash });

    // Agent CLIs resume a session only in the directory that it began in.
    const isBack = Boolean(earlier?.brief_hash) && realPathOf(claim.prior_work_dir ?? '') === this.bounds.cwd;
    const resumes =
      claim.prior_session_id && isBack && (!provider.keepsFirstBrief || earlier?.brief_hash === brief_hash);
    const hadSession = claim.prior_session_id || claim.prior_session_resume_unavailable;
    const { copy } = this;
    return {
      session: resumes ? 'resumed' : hadSession ? 'lost' : 'new',
      checkouts,
      local: copy
        ? { mode: 'worktree', path: copy.path, branch: copy.branch, earlierBranch: earlier?.handed_branch }
        : local && { mode: local.held ? 'in_place' : 'shared', path: local.path },
      unwrittenBrief: briefIsInFile ? undefined : brief,
    };
  }

  /** The workdir stays, with whatever the agent made. What could hold secrets goes. */
  async close(): Promise<Pick<Schemas['CancelAckDto'], 'branch_name' | 'durable_work_dir'>> {
    const { environment, local } = this;
    this.closing.abort();
    try {
      const handed = await this.copy?.handOver(new ConfinedGit(this.context.isolation, this.gitBounds), environment);
      environment.note(handed ? { handed_branch: handed } : {});
      return { branch_name: handed, durable_work_dir: local?.path };
    } finally {
      for (const folder of [this.bounds.tmp, environment.configDir]) {
        await rm(folder, { recursive: true, force: true }).catch((error: unknown) =>
          this.say(`its temporary files could not be removed. ${messageOf(error)}`),
        );
      }
    }
  }
}
