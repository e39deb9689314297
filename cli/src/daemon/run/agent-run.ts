import { join } from 'node:path';
import { parseArgsStringToArgv } from 'string-argv';
import type { Claim } from '../../api/types.js';
import { promptFor } from '../context/prompt.js';
import { paragraphs } from '../context/quoting.js';
import { variableOf } from '../providers/discover.js';
import type { AgentProcess, Entry, Failure, Outcome, AgentCli } from '../providers/provider.js';
import { spawnAgent } from './agent-process.js';
import { MAX_LINE_MIB } from './lines.js';
import type { RunContext } from './run-context.js';
import type { Steering } from './steering.js';
import { Transcript } from './transcript.js';
import { Watchdog } from './watchdog.js';
import type { Preparation, Workplace } from './workplace.js';

/** What the task's run gives to its agent's part, and wants back from it. */
export interface AgentRunOptions {
  claim: Claim;
  cli: AgentCli;
  workplace: Workplace;
  env: Record<string, string>;
  steering: Steering;
  stop: AbortSignal;
  mask: (text: string) => string;
  onSession: (sessionId: string) => void;
  onSessionRetired: (sessionId: string) => void;
  onExpiry: (failure: Failure) => void;
}

/** The agent CLI's part of a run: one launch, or two if it will not resume its session. */
export class AgentRun {
  private readonly transcript: Transcript;
  private readonly watchdog: Watchdog;
  private readonly launched: AgentProcess[] = [];
  private usedTools = false;

  constructor(
    private readonly context: RunContext,
    private readonly options: AgentRunOptions,
  ) {
    const { claim, mask, onExpiry } = options;
    this.transcript = new Transcript((messages) => context.spool.add(claim.id, 'messages', { messages }), mask);
    this.watchdog = new Watchdog(context.settings.limits, onExpiry);
  }

  async execute(preparation: Preparation): Promise<Outcome> {
    const { claim, stop, onSessionRetired } = this.options;
    try {
      const resumeId = preparation.session === 'resumed' ? claim.prior_session_id : undefined;
      const first = await this.turn(preparation, resumeId);
      const isRejected = first.error !== undefined && first.resumeRejected;
      if (!resumeId || !isRejected || this.usedTools || stop.aborted) return first;
      onSessionRetired(resumeId);
      const second = await this.turn({ ...preparation, session: 'lost' }, undefined);
      return { ...second, usage: [...first.usage, ...second.usage] };
    } finally {
      // If an adapter threw, its CLI is still running.
      await Promise.all(this.launched.map((child) => child.close()));
      this.watchdog.stop();
      this.transcript.close();
    }
  }

  private turn(preparation: Preparation, resumeId: string | undefined): Promise<Outcome> {
    const { claim, cli, workplace, steering, onSession } = this.options;
    const { provider } = cli;
    const machinesArgs = parseArgsStringToArgv(process.env[variableOf(provider, 'ARGS')] ?? '');
    return provider
      .run({
        agent: {
          ...claim.agent,
          model: claim.agent.model || process.env[variableOf(provider, 'MODEL')] || undefined,
          custom_args: [...machinesArgs, ...(claim.agent.custom_args ?? [])],
        },
        prompt: paragraphs(preparation.unwrittenBrief, promptFor(claim, preparation)),
        resumeId,
        cwd: workplace.bounds.cwd,
        configDir: workplace.environment.configDir,
        cliHome: workplace.cliHome,
        limits: this.context.settings.limits,
        launch: (args, env) => this.launch(args, env),
        onEntry: (entry) => this.record(entry),
        onSession,
        onUsage: claim.metered
          ? (usage) => this.context.spool.add(claim.id, 'usage', { usage, running: true })
          : undefined,
        onSteerable: (steer) => steering.use(steer),
      })
      .finally(() => steering.use(undefined));
  }

  private async launch(args: string[], cliEnv: Record<string, string> = {}): Promise<AgentProcess> {
    const { claim, cli, workplace, env, stop } = this.options;
    const { provider, executable, profile } = cli;
    const { bounds, environment } = workplace;
    const spawn = await this.context.isolation.prepare({
      ...bounds,
      executable,
      args: [...(profile?.args ?? []), ...args],
      env: { ...env, ...cliEnv },
      agent: { provider, sessionsDir: join(environment.root, 'sessions', provider.name) },
    });
    const child = spawnAgent(spawn, bounds.cwd, claim.id, stop, {
      onLine: () => this.watchdog.heard(),
      onTooLong: () =>
        this.record({
          type: 'error',
          content: `${provider.title} printed a line over ${MAX_LINE_MIB} MiB, which was dropped.`,
        }),
    });
    this.launched.push(child);
    return child;
  }

  private record(entry: Entry): void {
    this.usedTools ||= entry.type === 'tool_use';
    this.watchdog.heard(entry);
    this.transcript.add(entry);
  }
}
