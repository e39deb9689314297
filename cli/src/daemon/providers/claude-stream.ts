import type { Usage } from '../../api/types.js';
import { usageSince, type UsageByModel } from './claude-usage.js';
import { parseLine, type Entry, type Outcome } from './provider.js';

export const SIGN_IN_ADVICE =
  'Claude Code is not signed in on this machine: run `claude auth login`, or set ANTHROPIC_API_KEY for the daemon.';

interface Block {
  type?: string;
  text?: string;
  thinking?: string;
  id?: string;
  name?: string;
  input?: Record<string, unknown>;
  tool_use_id?: string;
  is_error?: boolean;
  content?: string | Block[];
}

/** The parts of `stream-json` that matter here. There are many more kinds of event, and they are ignored. */
interface StreamEvent {
  type?: string;
  subtype?: string;
  session_id?: string;
  message?: { content?: string | Block[] };
  is_api_error_message?: boolean;
  command_uuid?: string;
  state?: string;
  error?: string;
  result?: string;
  errors?: string[];
  is_error?: boolean;
  api_error_status?: number | null;
  /** Unlike `modelUsage`, it leaves out the earlier runs of a resumed session. */
  model_usage_since_last_result?: UsageByModel;
  modelUsage?: UsageByModel;
  response?: { response?: { session?: { model_usage?: UsageByModel } } };
}

interface Listener {
  onEntry(entry: Entry): void;
  onSession(sessionId: string): void;
  /** The message with this id has joined the conversation. */
  onTaken(uuid: string): void;
  onResult(): void;
  onTotals(totals: UsageByModel): void;
}

/** Turns Claude Code's events into transcript entries and, in the end, an outcome. */
export class ClaudeStream {
  private readonly toolNames = new Map<string, string>();
  private usage: Usage[] = [];
  private result?: StreamEvent;

  constructor(private readonly listener: Listener) {}

  read(line: string): void {
    const event = parseLine<StreamEvent>(line);
    const totals = event.response?.response?.session?.model_usage;
    if (event.type === 'system' && event.subtype === 'init' && event.session_id)
      this.listener.onSession(event.session_id);
    else if (event.subtype === 'api_retry')
      this.listener.onEntry({
        type: 'error',
        content: `The model request failed (${event.error}), and is being tried again.`,
      });
    else if (event.type === 'command_lifecycle' && event.state === 'started')
      this.listener.onTaken(event.command_uuid ?? '');
    else if (totals) this.listener.onTotals(totals);
    else if (event.type === 'result') this.readResult(event);
    else if (Array.isArray(event.message?.content)) {
      for (const block of event.message.content) {
        const entry = this.entryFor(block, event);
        if (entry) this.listener.onEntry(entry);
      }
    }
  }

  /** `undefined` if it never gave a result. A background task can bring a second one, and the last counts. */
  outcome(): Outcome | undefined {
    const { result, usage } = this;
    if (!result) return undefined;
    // It says `subtype: "success"` even when it failed.
    if (!result.is_error) return { usage, output: result.result ?? '' };
    const error = result.result || result.errors?.join('\n') || result.subtype || 'Claude Code failed.';
    if (/not logged in/i.test(error))
      return { usage, error: SIGN_IN_ADVICE, reason: 'agent_error.provider_auth_or_access' };
    if (/no conversation found/i.test(error)) return { usage, error, resumeRejected: true };
    const status = result.api_error_status;
    return { usage, error: status && !error.includes(String(status)) ? `${error} (HTTP ${status})` : error };
  }

  private entryFor(block: Block, event: StreamEvent): Entry | undefined {
    if (block.type === 'tool_result') {
      const output = Array.isArray(block.content)
        ? block.content.map((part) => part.text ?? `[${part.type}]`).join('\n')
        : block.content;
      const { tool_use_id: call_id, is_error } = block;
      return { type: 'tool_result', tool: this.toolNames.get(call_id ?? ''), output, call_id, is_error };
    }
    if (event.type !== 'assistant') return undefined;
    if (block.type === 'tool_use') {
      this.toolNames.set(block.id ?? '', block.name ?? '');
      return { type: 'tool_use', tool: block.name, input: block.input, call_id: block.id };
    }
    if (block.thinking) return { type: 'thinking', content: block.thinking };
    return block.text ? { type: event.is_api_error_message ? 'error' : 'text', content: block.text } : undefined;
  }

  private readResult(event: StreamEvent): void {
    this.result = event;
    this.listener.onResult();
    const usage = usageSince({}, event.model_usage_since_last_result ?? event.modelUsage ?? {});
    if (!event.model_usage_since_last_result) this.usage = [];
    for (const ofModel of usage) this.usage.push(ofModel);
  }
}
