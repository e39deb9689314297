import { homedir } from 'node:os';
import { ApiError } from '../../api/api-error.js';
import type { Api } from '../../api/api.js';
import { isFinished, type Claim, type Schemas } from '../../api/types.js';
import { messageOf } from '../../errors.js';
import type { Say } from '../../machine/system-packages.js';
import { oneLine } from '../../views/table.js';
import { briefFor } from '../context/brief.js';
import { promptFor } from '../context/prompt.js';
import { persist } from '../persist.js';
import type { Outcome, Tool } from '../providers/provider.js';
import type { Isolation } from '../sandbox/isolation.js';
import { spawnAgent } from './agent-process.js';
import { environmentFor } from './environment.js';
import { cut, homeMask, Transcript } from './transcript.js';
import { createFolders, removeScratch, type TaskFolders } from './workdir.js';

const STATUS_CHECK_MS = 5000;
const MAX_REPORT_BYTES = 1024 * 1024;

/** What all of a daemon's runs share. */
export interface RunContext {
  api: Api;
  userId: string;
  packageRoot: string;
  isolation: Isolation;
  say: Say;
  /** Signalled when the daemon can no longer wait for the server. */
  giveUp: AbortSignal;
}

/** One claimed task, from its folders to its last report. */
export class TaskRun {
  private readonly stopping = new AbortController();
  private readonly path: { id: string };
  private readonly mask = homeMask(homedir());
  private readonly session: Schemas['SessionDto'] = {};
  private stopReason?: 'cancelled' | 'shutdown';

  constructor(
    private readonly context: RunContext,
    private readonly claim: Claim,
    private readonly tool: Tool | undefined,
    readonly slot: number,
  ) {
    this.path = { id: claim.id };
  }

  /** It never rejects: whatever goes wrong is reported as the task's failure. */
  async execute(): Promise<void> {
    const watch = setInterval(() => void this.checkStatus(), STATUS_CHECK_MS);
    const outcome = await this.work().catch((error: unknown): Outcome => ({ usage: [], error: messageOf(error) }));
    clearInterval(watch);
    await this.report(outcome).catch((error: unknown) => this.say(`its result was not accepted. ${messageOf(error)}`));
  }

  stop(reason: 'cancelled' | 'shutdown'): void {
    this.stopReason ??= reason;
    this.stopping.abort();
  }

  /** Stops the agent if its task has ended on the server. A network error is no reason to. */
  async checkStatus(): Promise<void> {
    try {
      if (isFinished(await this.context.api.get('/api/daemon/tasks/{id}/status', { path: this.path })))
        this.stop('cancelled');
    } catch (error) {
      if (error instanceof ApiError && /task not found/i.test(error.message)) this.stop('cancelled');
    }
  }

  private async work(): Promise<Outcome> {
    const { claim, tool } = this;
    const { api, isolation, userId } = this.context;
    if (!tool)
      return {
        usage: [],
        reason: 'agent_error.runtime_missing_executable',
        error: 'Its agent CLI is no longer on this machine.',
      };
    if (!claim.auth_token.startsWith('mat_'))
      return { usage: [], reason: 'invalid_task_identity', error: 'The claim held no task token.' };
    if (
      isolation.confinement === 'own_tasks_only' &&
      !(claim.accountable_user_ids ?? [undefined]).every((id) => id === userId)
    ) {
      const error = `This machine cannot confine runs, so it takes only its owner's tasks. ${isolation.advice} Or start its daemon with --no-sandbox.`;
      return { usage: [], reason: 'sandbox_required', error };
    }

    const folders = await createFolders(isolation.workspacesRoot, claim, {
      [tool.provider.briefFile]: briefFor(claim),
    });
    try {
      const start = () =>
        api.post('/api/daemon/tasks/{id}/start', { path: this.path, body: { delivery: claim.delivery } });
      await persist(start, this.stopping.signal).catch((error: unknown) => {
        // The task is no longer this delivery's to run, or to fail.
        if (error instanceof ApiError && !error.isPassing) this.stop('cancelled');
        throw error;
      });
      this.session.work_dir = folders.workdir;
      this.say(`${claim.agent.name} started in ${folders.workdir}`);
      return await this.runAgent(tool, folders);
    } finally {
      await removeScratch(folders).catch((error: unknown) =>
        this.say(`its temporary files could not be removed. ${messageOf(error)}`),
      );
    }
  }

  private async runAgent(tool: Tool, folders: TaskFolders): Promise<Outcome> {
    const { claim, slot, path } = this;
    const { api, isolation, packageRoot } = this.context;
    const { configDir } = folders;
    const { serverUrl } = api.connection;
    const { env, dropped } = environmentFor(claim, {
      inherited: process.env,
      serverUrl,
      packageRoot,
      workspacesRoot: isolation.workspacesRoot,
      configDir,
      slot,
    });
    if (dropped.length > 0) this.say(`the agent may not set ${dropped.join(', ')}.`);

    const transcript = new Transcript(
      (messages) =>
        this.tell('part of its transcript', () =>
          api.post('/api/daemon/tasks/{id}/messages', { path, body: { messages } }),
        ),
      this.mask,
    );
    try {
      return await tool.provider.run({
        agent: claim.agent,
        prompt: promptFor(claim),
        configDir,
        launch: async (args) =>
          spawnAgent(
            await isolation.prepare({ ...folders, tool, args, env }),
            folders.workdir,
            claim.id,
            this.stopping.signal,
          ),
        onEntry: (entry) => transcript.add(entry),
        onSession: (session_id) => {
          this.session.session_id = session_id;
          void this.tell('its session', () => api.post('/api/daemon/tasks/{id}/session', { path, body: this.session }));
        },
      });
    } finally {
      await transcript.close();
    }
  }

  private async report(outcome: Outcome): Promise<void> {
    const { path, session } = this;
    const { api, giveUp } = this.context;
    const { usage } = outcome;
    if (usage.length > 0)
      await this.tell('its usage', () => api.post('/api/daemon/tasks/{id}/usage', { path, body: { usage } }));
    if (this.stopReason === 'cancelled') {
      await this.tell('its acknowledgement', () => api.post('/api/daemon/tasks/{id}/cancel-ack', { path, body: {} }));
      return this.say('cancelled.');
    }

    const fit = (text: string): string => this.mask(cut(text, MAX_REPORT_BYTES));
    if (outcome.error === undefined) {
      await persist(
        () => api.post('/api/daemon/tasks/{id}/complete', { path, body: { ...session, output: fit(outcome.output) } }),
        giveUp,
      );
      return this.say('completed.');
    }
    const failure =
      this.stopReason === 'shutdown'
        ? { error: 'The daemon was stopped while this run was in progress.', failure_reason: 'runtime_recovery' }
        : { error: fit(outcome.error), failure_reason: outcome.reason };
    await persist(() => api.post('/api/daemon/tasks/{id}/fail', { path, body: { ...session, ...failure } }), giveUp);
    this.say(`failed. ${failure.error}`);
  }

  /** For reports whose loss must not fail the run. */
  private async tell(what: string, request: () => Promise<unknown>): Promise<void> {
    await persist(request, this.context.giveUp).catch((error: unknown) =>
      this.say(`${what} was not accepted. ${messageOf(error)}`),
    );
  }

  private say(news: string): void {
    this.context.say(
      oneLine(`Run ${this.claim.id} on ${this.claim.issue_identifier ?? this.claim.issue_id}: ${news}`, 1000),
    );
  }
}
