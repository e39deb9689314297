import type { Message } from '../../api/types.js';
import type { Entry } from '../providers/provider.js';

const FLUSH_MS = 500;
const MAX_OUTPUT_BYTES = 8192;
const MAX_TEXT_BYTES = 1024 * 1024;
const MAX_INPUT_DEPTH = 32;
// With that many characters, a batch stays within the 250,000 values that the server takes.
const MAX_BATCH_CHARACTERS = 480_000;
const MAX_INPUT_VALUES = 100_000;
const MAX_NAME_BYTES = 1000;

/** Numbers a run's entries in the order they happen, and hands them over in batches. */
export class Transcript {
  private readonly unsent: Message[] = [];
  private readonly timer = setInterval(() => this.flush(), FLUSH_MS);
  private seq = 0;

  constructor(
    private readonly send: (messages: Message[]) => void,
    private readonly mask: (text: string) => string,
  ) {}

  add({ type, tool, content, input, output, call_id, is_error }: Entry): void {
    this.unsent.push({
      seq: ++this.seq,
      type,
      tool: tool && cut(tool, MAX_NAME_BYTES),
      content: content && this.mask(cut(content, MAX_TEXT_BYTES)),
      input: input && this.fitInput(input),
      output: output && cut(this.mask(cut(output, MAX_TEXT_BYTES)), MAX_OUTPUT_BYTES),
      call_id: call_id && cut(call_id, MAX_NAME_BYTES),
      is_error,
    });
  }

  close(): void {
    clearInterval(this.timer);
    this.flush();
  }

  private flush(): void {
    while (this.unsent.length > 0) {
      let size = 0;
      const end = this.unsent.findIndex(
        (message, i) => (size += JSON.stringify(message).length) > MAX_BATCH_CHARACTERS && i > 0,
      );
      this.send(this.unsent.splice(0, end === -1 ? Infinity : end));
    }
  }

  /** The server refuses a body that is too large, too deep or of too many values, which would lose the whole batch. */
  private fitInput(input: Record<string, unknown>): Record<string, unknown> {
    let values = 0;
    const fit = (value: unknown, depth: number): unknown => {
      values++;
      if (typeof value === 'string') return this.mask(value);
      if (typeof value !== 'object' || value === null) return value;
      if (depth === MAX_INPUT_DEPTH) return '[too deep]';
      if (Array.isArray(value)) return value.map((item) => fit(item, depth + 1));
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fit(item, depth + 1)]));
    };
    const fitted = fit(input, 0) as Record<string, unknown>;
    const text = JSON.stringify(fitted);
    return text.length > MAX_TEXT_BYTES || values > MAX_INPUT_VALUES
      ? { truncated: cut(text, MAX_TEXT_BYTES) }
      : fitted;
  }
}

/** The first `maxBytes` of UTF-8, ending on a whole character. */
export function cut(text: string, maxBytes: number): string {
  if (text.length * 3 <= maxBytes) return text;
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(maxBytes)).read);
}

/** Hides the user's name in paths under their home, which only the daemon can know. */
export function homeMask(home: string): (text: string) => string {
  if (home.length < 2) return (text) => text;
  const pattern = new RegExp(`(?<![\\w./-])${home.replace(/[^\w/]/g, '\\$&')}(?![\\w.-])`, 'g');
  return (text) => text.replace(pattern, '~');
}
