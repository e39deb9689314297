import { homedir } from 'node:os';
import { ApiError } from '../../api/api-error.js';
import type { Claim } from '../../api/types.js';
import { messageOf } from '../../errors.js';
import { oneLine } from '../../views/table.js';
import { subjectOf } from '../context/subject.js';
import { Environment } from '../environments/environment.js';
import { holdDirectory, localDirectoryOf } from '../environments/local-directory.js';
import { persist } from '../persist.js';
import type { Failure, Outcome, AgentCli } from '../providers/provider.js';
import { admit } from './admit.js';
import { AgentRun } from './agent-run.js';
import { reportEnding, type StopReason, type Traces } from './final-report.js';
import type { RunContext } from './run-context.js';
import { RunFailure } from './run-failure.js';
import { Steering } from './steering.js';
import { hasEnded } from './task-status.js';
import { homeMask } from './transcript.js';
import { variablesFor } from './variables.js';
import { Workplace, type Preparation } from './workplace.js';

const STATUS_CHECK_MS = 5000;
const LEASE_RENEWAL_MS = 15_000;

export const SHUTDOWN: Failure = {
  reason: 'runtime_recovery',
  error: 'The daemon was stopped while this run was in progress.',
};

const failedWith = (error: unknown): Outcome => ({
  usage: [],
  error: messageOf(error),
  reason: error instanceof RunFailure ? error.reason : undefined,
});

/** One claimed task, from its folders to its last report. */
export class TaskRun {
  phase: 'preparing' | 'waiting' | 'running' | 'reporting' = 'preparing';
  workplace?: Workplace;
  readonly steering: Steering;
  private readonly stopping = new AbortController();
  private readonly path: { id: string };
  private readonly mask = homeMask(homedir());
  private readonly traces: Traces = {};
  private stopReason?: StopReason;

  constructor(
    private readonly context: RunContext,
    readonly claim: Claim,
    private readonly cli: AgentCli | undefined,
    readonly slot: number,
  ) {
    this.path = { id: claim.id };
    this.steering = new Steering(context.api, context.spool, claim);
  }

  /** It never rejects: whatever goes wrong is reported as the task's failure. */
  async execute(): Promise<void> {
    const timers = [
      setInterval(() => void this.check(), STATUS_CHECK_MS),
      setInterval(() => this.renewLease(), LEASE_RENEWAL_MS),
    ];
    const outcome = await this.work().catch(failedWith);
    timers.forEach(clearInterval);
    const { context, claim, stopReason, traces, mask } = this;
    this.say(reportEnding(context.spool, claim.id, { outcome, stopReason, traces }, mask));
    await context.spool.close(claim.id).catch((error: unknown) => this.say(messageOf(error)));
  }

  stop(reason: StopReason): void {
    this.stopReason ??= reason;
    this.stopping.abort();
  }

  /** Asks for comments to pass on, and stops the agent if its task has ended on the server. */
  async check(): Promise<void> {
    this.steering.check();
    if (await hasEnded(this.context.api, this.claim)) this.stop('cancelled');
  }

  private async work(): Promise<Outcome> {
    const { claim, context } = this;
    context.spool.open(claim.id);
    const cli = admit(context, claim, this.cli);
    const local = localDirectoryOf(claim, context.daemonId, [
      ...context.settings.hidden,
      context.isolation.workspacesRoot,
    ]);
    const held =
      local?.mode === 'in_place'
        ? await holdDirectory(local.path, this.stopping.signal, () => this.wait(local.path))
        : undefined;
    let environment: Environment | undefined;
    try {
      environment = await Environment.forTask(context.isolation.workspacesRoot, claim, held && local?.path);
      const workplace = new Workplace(context, claim, cli.provider, environment, local && { ...local, held }, (news) =>
        this.say(news),
      );
      const outcome = await this.workIn(workplace, cli).catch(failedWith);
      this.phase = 'reporting';
      return await workplace.close().then(
        (left) => Object.assign(this.traces, left) && outcome,
        (error: unknown) => ({ ...failedWith(error), usage: outcome.usage }),
      );
    } finally {
      environment?.release();
      held?.release();
    }
  }

  private async workIn(workplace: Workplace, cli: AgentCli): Promise<Outcome> {
    const { claim, context, traces, path, slot, steering, mask } = this;
    const preparation = await this.prepare(workplace);
    await this.advance(() =>
      context.api.post('/api/daemon/tasks/{id}/start', { path, body: { delivery: claim.delivery } }),
    );
    [this.phase, this.workplace] = ['running', workplace];
    const work_dir = (traces.work_dir = workplace.bounds.cwd);
    this.say(`${claim.agent.name} started in ${work_dir}`);

    const { env, dropped } = variablesFor(claim, {
      inherited: process.env,
      connection: context.connection,
      daemonPort: context.port,
      packageRoot: context.settings.packageRoot,
      workspacesRoot: context.isolation.workspacesRoot,
      configDir: workplace.environment.configDir,
      slot,
    });
    if (dropped.length > 0) this.say(`the agent may not set ${dropped.join(', ')}.`);
    return new AgentRun(context, {
      claim,
      cli,
      workplace,
      env,
      steering,
      mask,
      stop: this.stopping.signal,
      onSession(session_id) {
        traces.session_id = session_id;
        context.spool.add(claim.id, 'session', { session_id, work_dir });
      },
      onSessionRetired: (sessionId) => (traces.retired_session_id = sessionId),
      onExpiry: (failure) => this.stop(failure),
    }).execute(preparation);
  }

  private prepare(workplace: Workplace): Promise<Preparation> {
    const { prepareMs } = this.context.settings.limits;
    const tooSlow = { reason: 'timeout', error: `Its workdir was not ready after ${prepareMs / 1000} s.` };
    const deadline = prepareMs > 0 ? setTimeout(() => this.stop(tooSlow), prepareMs) : undefined;
    return workplace.prepare(this.stopping.signal).finally(() => clearTimeout(deadline));
  }

  private async wait(directory: string): Promise<void> {
    this.phase = 'waiting';
    const body = { reason: this.mask(`Another run is working in ${directory}.`) };
    await this.advance(() =>
      this.context.api.post('/api/daemon/tasks/{id}/wait-local-directory', { path: this.path, body }),
    );
  }

  /** If the server refuses the step, the task is no longer this delivery's to run, or to fail. */
  private async advance(request: () => Promise<unknown>): Promise<void> {
    await persist(request, this.stopping.signal).catch((error: unknown) => {
      if (error instanceof ApiError && !error.isPassing) this.stop('cancelled');
      throw error;
    });
  }

  private renewLease(): void {
    if (this.phase !== 'preparing') return;
    const path = { ...this.path, runtimeId: this.claim.runtime_id };
    this.context.api.post('/api/daemon/runtimes/{runtimeId}/tasks/{id}/prepare-lease', { path }).catch(() => {});
  }

  private say(news: string): void {
    this.context.say(
      oneLine(`Run ${this.claim.id} on ${this.claim.issue_identifier ?? subjectOf(this.claim).kind}: ${news}`, 1000),
    );
  }
}
