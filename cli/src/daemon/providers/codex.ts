import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CodexUsage, entryFor, failureOf, type CodexTurn, type Notification } from './codex-events.js';
import { prepareCodexHome, usersCodexHome } from './codex-home.js';
import { CodexRefusal, CodexRpc } from './codex-rpc.js';
import { mcpServersOf } from './mcp.js';
import {
  endedEarly,
  type AgentProcess,
  type Ending,
  type Failure,
  type Outcome,
  type Provider,
  type Turn,
} from './provider.js';

// A login shell would reset PATH, and with it lose `multica`.
const ARGS = ['app-server', '-c', 'allow_login_shell=false', '-c', 'features.omit_skill_descriptions=false'];

interface CodexModel {
  model: string;
  displayName: string;
  isDefault: boolean;
  supportedReasoningEfforts: { reasoningEffort: string }[];
}

export const codex: Provider = {
  name: 'codex',
  command: 'codex',
  title: 'Codex',
  installCommand: 'npm install -g @openai/codex',
  briefFile: 'AGENTS.md',
  skillsFolder: '.agents/skills',
  state: (home, env) => ({ files: [join(usersCodexHome(home, env), 'auth.json')].filter(existsSync) }),

  async listModels({ cliHome, launch }) {
    prepareCodexHome(cliHome);
    const rpc = new CodexRpc(await launch(ARGS, { CODEX_HOME: cliHome }), () => {});
    await rpc.greet();
    const { data } = await rpc.request<{ data: CodexModel[] }>('model/list', { limit: 1000 });
    return data.map(({ model, displayName, isDefault, supportedReasoningEfforts: efforts }) => ({
      id: model,
      label: displayName,
      default: isDefault,
      thinking: { levels: efforts.map(({ reasoningEffort }) => reasoningEffort) },
    }));
  },

  async run(turn: Turn): Promise<Outcome> {
    prepareCodexHome(turn.cliHome);
    const child = await turn.launch([...ARGS, ...(turn.agent.custom_args ?? [])], { CODEX_HOME: turn.cliHome });
    return new CodexSession(turn, child).run();
  },
};

class CodexSession {
  private readonly rpc: CodexRpc;
  private readonly usage = new CodexUsage();
  private readonly untaken = new Map<string, () => void>();
  private end!: (ending: Ending) => void;
  private readonly ended = new Promise<Ending>((resolve) => (this.end = resolve));
  private deadline?: NodeJS.Timeout;
  private threadId?: string;
  private model = '';
  private inTurn = false;
  private openCalls = 0;
  private answer = '';

  constructor(
    private readonly turn: Turn,
    private readonly child: AgentProcess,
  ) {
    this.rpc = new CodexRpc(child, (method, params) => this.hear(method, params));
  }

  async run(): Promise<Outcome> {
    const { codexHandshakeMs } = this.turn.limits;
    this.failAfter(codexHandshakeMs, 'runtime_cli_timeout', 'Codex did not start its turn');
    const ending = await Promise.race([this.ended, this.begin().then(() => this.rpc.gone)]).catch(
      (error: unknown): Failure | undefined =>
        error instanceof CodexRefusal
          ? {
              error: error.message,
              resumeRejected: /no rollout found|invalid (thread|session) id/i.test(error.message),
            }
          : undefined,
    );
    const exit = await this.child.close();
    clearTimeout(this.deadline);
    return { usage: this.usage.of(this.model), ...(ending ?? endedEarly(codex.title, exit)) };
  }

  private async begin(): Promise<void> {
    const { rpc, turn } = this;
    const { agent, cwd, resumeId } = turn;
    await rpc.greet();

    const servers = mcpServersOf(agent).map(([name, { command, args, env, url, headers }]): [string, object] => [
      name,
      url ? { url, http_headers: headers } : { command, args, env },
    ]);
    const settings = {
      cwd,
      model: agent.model,
      serviceTier: agent.service_tier,
      approvalPolicy: 'never',
      // Its own sandbox would cut the run off from the server. Ours is around it.
      sandbox: 'danger-full-access',
      config: servers.length > 0 ? { mcp_servers: Object.fromEntries(servers) } : undefined,
    };
    const { thread, model } = await rpc.request<{ thread: { id: string }; model: string }>(
      resumeId ? 'thread/resume' : 'thread/start',
      resumeId ? { ...settings, threadId: resumeId, excludeTurns: true } : settings,
    );
    const threadId = (this.threadId = thread.id);
    this.model = model;
    turn.onSession(threadId);

    const input = (text: string): object[] => [{ type: 'text', text }];
    const started = await rpc.request<{ turn: CodexTurn }>('turn/start', {
      threadId,
      input: input(turn.prompt),
      effort: agent.thinking_level,
    });
    this.expectProgress();
    turn.onSteerable((text, onTaken) => {
      const clientUserMessageId = randomUUID();
      this.untaken.set(clientUserMessageId, onTaken);
      // It is refused once the turn is over, and the follow-up run then carries the comment.
      rpc
        .request('turn/steer', { threadId, expectedTurnId: started.turn.id, clientUserMessageId, input: input(text) })
        .catch(() => {});
    });
  }

  private hear(method: string, notification: Notification): void {
    const { threadId, item, turn } = notification;
    if (method === 'turn/started') this.inTurn = true;
    this.usage.record(notification, this.inTurn);
    // Sub-agents have threads of their own.
    const isOurs = threadId === this.threadId;
    const entry = isOurs ? entryFor(method, notification) : undefined;
    if (entry) this.turn.onEntry(entry);
    if (entry?.tool) this.turn.onUsage?.(this.usage.of(this.model));
    if (entry?.type === 'text') this.answer = entry.content ?? '';
    if (entry?.type === 'tool_use') this.openCalls++;
    if (entry?.type === 'tool_result') this.openCalls--;
    if (method.startsWith('item/')) this.expectProgress();
    if (method === 'item/completed' && item?.clientId) this.untaken.get(item.clientId)?.();
    if (method === 'turn/completed' && isOurs && turn)
      this.end(turn.status === 'completed' ? { output: this.answer } : failureOf(turn));
  }

  /** It reconnects for ever to a model that has gone silent, with enough chatter to satisfy the idle watchdog. */
  private expectProgress(): void {
    const limitMs = this.openCalls > 0 ? 0 : this.turn.limits.codexInactivityMs;
    this.failAfter(limitMs, 'codex_semantic_inactivity', 'Codex made no progress');
  }

  private failAfter(limitMs: number, reason: string, problem: string): void {
    clearTimeout(this.deadline);
    if (limitMs > 0)
      this.deadline = setTimeout(() => this.end({ reason, error: `${problem} in ${limitMs / 1000} s.` }), limitMs);
  }
}
