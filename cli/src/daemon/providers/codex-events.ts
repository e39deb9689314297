import type { Usage } from '../../api/types.js';
import type { Entry, Failure } from './provider.js';

interface Item {
  id: string;
  type: string;
  clientId?: string | null;
  text?: string;
  summary?: string[];
  command?: string;
  aggregatedOutput?: string | null;
  exitCode?: number | null;
  changes?: object[];
  status?: string;
  server?: string;
  tool?: string;
  arguments?: unknown;
  result?: unknown;
  query?: string;
  error?: { message: string } | null;
}

interface TurnError {
  message: string;
  /** A name, or an object whose one key is the name. */
  codexErrorInfo?: string | Record<string, { httpStatusCode?: number | null }> | null;
}

interface Tokens {
  /** Includes what was read from the cache and written to it. */
  inputTokens: number;
  cachedInputTokens: number;
  cacheWriteInputTokens?: number;
  outputTokens: number;
}

export interface CodexTurn {
  id: string;
  status: string;
  error?: TurnError | null;
}

/** The fields of the notifications that matter here. */
export interface Notification {
  threadId?: string;
  item?: Item;
  turn?: CodexTurn;
  tokenUsage?: { total: Tokens; last: Tokens };
  error?: TurnError;
  willRetry?: boolean;
}

const REASONS: Record<string, string> = {
  contextWindowExceeded: 'agent_error.context_overflow',
  usageLimitExceeded: 'agent_error.provider_quota_limit',
  rateLimitExceeded: 'agent_error.provider_capacity_or_rate_limit',
  serverOverloaded: 'agent_error.provider_capacity_or_rate_limit',
  modelNotFound: 'agent_error.model_not_found_or_unavailable',
  internalServerError: 'agent_error.provider_server_error',
  unauthorized: 'agent_error.provider_auth_or_access',
};

export function failureOf({ status, error }: CodexTurn): Failure {
  if (!error) return { error: `Codex's turn was ${status}.` };
  const { message, codexErrorInfo: info } = error;
  if (typeof info === 'string') return { error: message, reason: REASONS[info] };
  const code = Object.values(info ?? {})[0]?.httpStatusCode;
  return { error: code && !message.includes(String(code)) ? `${message} (HTTP ${code})` : message };
}

/** The call that an item stands for, if it is one. */
function callIn(item: Item): { tool: string; input: Record<string, unknown>; output: string } | undefined {
  switch (item.type) {
    case 'commandExecution': {
      const output = (item.exitCode ? `Exit code ${item.exitCode}\n` : '') + (item.aggregatedOutput ?? '');
      return { tool: 'exec_command', input: { command: item.command }, output };
    }
    case 'fileChange':
      return { tool: 'apply_patch', input: { changes: item.changes }, output: item.status ?? '' };
    case 'mcpToolCall': {
      const output = item.error?.message ?? JSON.stringify(item.result ?? '');
      return { tool: `mcp__${item.server}__${item.tool}`, input: { arguments: item.arguments }, output };
    }
    case 'webSearch':
      return { tool: 'web_search', input: { query: item.query }, output: '' };
    default:
      return undefined;
  }
}

export function entryFor(method: string, { item, error, willRetry }: Notification): Entry | undefined {
  if (method === 'error') return { type: 'error', content: `${error?.message}${willRetry ? ' (trying again)' : ''}` };
  const call = item && callIn(item);
  if (method === 'item/started')
    return call && { type: 'tool_use', tool: call.tool, input: call.input, call_id: item.id };
  if (method !== 'item/completed' || !item) return undefined;
  const is_error = item.status === 'failed' || item.status === 'declined';
  if (call) return { type: 'tool_result', tool: call.tool, output: call.output, call_id: item.id, is_error };
  if (item.type === 'reasoning' && item.summary?.length) return { type: 'thinking', content: item.summary.join('\n') };
  return item.type === 'agentMessage' && item.text ? { type: 'text', content: item.text } : undefined;
}

/** Codex's totals span a whole thread, so each thread's figures from before this turn are taken off. */
export class CodexUsage {
  private readonly threads = new Map<string | undefined, { before: (key: keyof Tokens) => number; total: Tokens }>();

  /** A resume repeats the old figures before the turn begins. */
  record({ threadId, tokenUsage }: Notification, inTurn: boolean): void {
    if (!tokenUsage) return;
    const { total, last } = tokenUsage;
    const first = (key: keyof Tokens): number => (total[key] ?? 0) - (inTurn ? (last[key] ?? 0) : 0);
    this.threads.set(threadId, { total, before: this.threads.get(threadId)?.before ?? first });
  }

  of(model: string): Usage[] {
    const spent = (key: keyof Tokens): number =>
      [...this.threads.values()].reduce((sum, { total, before }) => sum + (total[key] ?? 0) - before(key), 0);
    const [cache_read_tokens, cache_write_tokens] = [spent('cachedInputTokens'), spent('cacheWriteInputTokens')];
    const input_tokens = Math.max(0, spent('inputTokens') - cache_read_tokens - cache_write_tokens);
    const usage = { model, input_tokens, output_tokens: spent('outputTokens'), cache_read_tokens, cache_write_tokens };
    return spent('inputTokens') > 0 ? [usage] : [];
  }
}
