import { setImmediate as nextTick } from 'node:timers/promises';
import type * as Acp from '@agentclientprotocol/sdk';
import type { Usage } from '../../api/types.js';
import { messageOf } from '../../errors.js';
import { greet, loadSdk, streamOf, type AcpCli, type Opened } from './acp-connection.js';
import { listAcpModels } from './acp-models.js';
import { AcpUpdates, type AcpTokens } from './acp-updates.js';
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

const AUTH_REQUIRED = -32000;
const NOT_THE_SESSIONS_FAULT = /\b(40[1-3]|429)\b|auth|quota|rate.?limit|ECONN|ENOTFOUND|ETIMEDOUT|api.?key/i;
const STOP_REASONS: Partial<Record<Acp.StopReason, Failure>> = {
  cancelled: { error: 'The turn was cancelled.' },
  max_turn_requests: { error: 'The agent reached its limit of model requests.', reason: 'iteration_limit' },
  max_tokens: { error: 'The agent ran out of tokens.', reason: 'agent_error.context_overflow' },
  refusal: { error: 'The model refused to go on.', reason: 'agent_blocked' },
};

export const acpProvider = (cli: AcpCli): Provider => ({
  ...cli,
  listModels: (place) => listAcpModels(cli, place),
  run: (turn) => new AcpSession(cli, turn).run(),
});

class AcpSession {
  private readonly updates = new AcpUpdates((entry) => this.turn.onEntry(entry));
  private sessionId?: string;
  private model = '';
  /** Loading a session replays its history as updates, which are not this run's. */
  private promptedAt?: number;
  private replyTokens?: AcpTokens;

  constructor(
    private readonly cli: AcpCli,
    private readonly turn: Turn,
  ) {}

  async run(): Promise<Outcome> {
    const { client, RequestError } = await loadSdk();
    const child = await this.turn.launch(this.args(), this.cli.variables);
    const ending = await client({ name: 'multica' })
      .onNotification('session/update', ({ params }) => {
        if (this.promptedAt && params.sessionId === this.sessionId) this.updates.read(params.update);
      })
      .onRequest('session/request_permission', ({ params }) => this.permit(params))
      .connectWith(streamOf(child), (agent) => this.converse(agent, child))
      .catch((error: unknown) => (error instanceof RequestError ? this.failureOf(error) : undefined));
    this.updates.endBlock();
    const exit = await child.close();
    return { usage: await this.usage(), ...(ending ?? endedEarly(this.cli.title, exit)) };
  }

  private args(): string[] {
    const { args, modelFlag, effortFlag } = this.cli;
    const { model, thinking_level, custom_args = [] } = this.turn.agent;
    return [
      ...args,
      ...(modelFlag && model ? [`${modelFlag}=${model}`] : []),
      ...(effortFlag && thinking_level ? [`${effortFlag}=${thinking_level}`] : []),
      ...(this.cli.mcpArgs?.(this.turn) ?? []),
      ...custom_args,
    ];
  }

  private async converse(agent: Acp.ClientContext, child: AgentProcess): Promise<Ending> {
    const { cli, turn } = this;
    const { agentCapabilities } = await greet(agent, cli);

    const where = { cwd: turn.cwd, mcpServers: cli.mcpArgs ? [] : mcpServersFor(turn) };
    let opened: Opened & { sessionId: string };
    if (turn.resumeId) {
      const method = agentCapabilities?.sessionCapabilities?.resume ? 'session/resume' : 'session/load';
      const known = { ...where, sessionId: turn.resumeId };
      try {
        opened = { ...(await agent.request<Opened>(method, known)), sessionId: turn.resumeId };
      } catch (error) {
        // Each CLI has its own code for a session that it does not know.
        const failure = this.failureOf(error);
        return { ...failure, resumeRejected: !failure.reason && !NOT_THE_SESSIONS_FAULT.test(failure.error) };
      }
    } else opened = await agent.request('session/new', where);
    const sessionId = (this.sessionId = opened.sessionId);
    turn.onSession(sessionId);
    await this.configure(agent, sessionId, opened);

    child.interrupt = () => void agent.notify('session/cancel', { sessionId }).catch(() => {});
    await nextTick();
    this.promptedAt = Date.now();
    const reply: Acp.PromptResponse & { usage?: AcpTokens } = await agent.request('session/prompt', {
      sessionId,
      prompt: [{ type: 'text', text: turn.prompt }],
    });
    // The SDK hands over updates a few promises later than the reply that followed them.
    await nextTick();
    this.replyTokens = reply.usage;
    this.updates.endBlock();
    const { answer, lastChunk } = this.updates;
    return (
      STOP_REASONS[reply.stopReason] ?? (cli.errorReply?.test(lastChunk) ? { error: lastChunk } : { output: answer })
    );
  }

  private async configure(agent: Acp.ClientContext, sessionId: string, opened: Opened): Promise<void> {
    const { model, thinking_level } = this.turn.agent;
    let options = opened.configOptions ?? [];
    const find = (category: string, ids: string[]): Acp.SessionConfigOption | undefined =>
      options.find((option) => option.category === category || ids.includes(option.id));
    const set = async (configId: string, value: string): Promise<void> => {
      options = (await agent.request('session/set_config_option', { sessionId, configId, value })).configOptions;
    };

    const modelOption = find('model', ['model']);
    this.model = model ?? String(modelOption?.currentValue ?? opened.models?.currentModelId ?? '');
    if (model && !this.cli.modelFlag) {
      if (modelOption) await set(modelOption.id, model);
      else await agent.request('session/set_model', { sessionId, modelId: model });
    }
    if (!thinking_level || this.cli.effortFlag || this.cli.settingsFiles) return;
    // Which levels there are depends on the model, so this comes second.
    const effortOption = find('thought_level', ['effort', 'thinking']);
    if (effortOption) return set(effortOption.id, thinking_level);
    const content = `${this.cli.title} offers no thinking level here, so "${thinking_level}" is not applied.`;
    this.turn.onEntry({ type: 'error', content });
  }

  private permit({ toolCall, options }: Acp.RequestPermissionRequest): Acp.RequestPermissionResponse {
    this.updates.updateCall({ ...toolCall, status: 'in_progress' });
    // A lasting permission would be saved in the user's own settings.
    const once = options.find(({ kind }) => kind === 'allow_once');
    return { outcome: once ? { outcome: 'selected', optionId: once.optionId } : { outcome: 'cancelled' } };
  }

  private failureOf(error: unknown): Failure {
    const { code = 0, data } = error as Partial<Acp.RequestError>;
    const text = [messageOf(error), code >= 400 && `(HTTP ${code})`, data && JSON.stringify(data)];
    return {
      error: `${this.cli.title}: ${text.filter(Boolean).join(' ')}`,
      reason: code === AUTH_REQUIRED ? 'agent_error.provider_auth_or_access' : undefined,
    };
  }

  private async usage(): Promise<Usage[]> {
    const { cli, sessionId, promptedAt } = this;
    if (!sessionId || !promptedAt) return [];
    const complete = await cli.readUsage?.(this.turn, sessionId, promptedAt).catch(() => undefined);
    return (
      complete ??
      (this.replyTokens ? [this.replyTokens] : this.updates.tokens).map((tokens) => {
        const { inputTokens = 0, outputTokens = 0, thoughtTokens = 0 } = tokens;
        const { cachedReadTokens = 0, cachedWriteTokens = 0 } = tokens;
        return {
          model: this.model,
          input_tokens: Math.max(0, inputTokens - cachedReadTokens - cachedWriteTokens),
          output_tokens: outputTokens + (cli.countsThoughtsApart ? thoughtTokens : 0),
          cache_read_tokens: cachedReadTokens,
          cache_write_tokens: cachedWriteTokens,
        };
      })
    );
  }
}

function mcpServersFor({ agent }: Turn): Acp.McpServer[] {
  const pairs = (map: Record<string, string> = {}): { name: string; value: string }[] =>
    Object.entries(map).map(([name, value]) => ({ name, value }));
  return mcpServersOf(agent).map(([name, { type, command = '', args = [], env, url, headers }]) =>
    url
      ? { type: type === 'sse' ? 'sse' : 'http', name, url, headers: pairs(headers) }
      : { name, command, args, env: pairs(env) },
  );
}
