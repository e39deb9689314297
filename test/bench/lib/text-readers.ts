import { Readable } from 'node:stream';
import { asBlock, withBlock, withoutBlock } from '../../../cli/src/daemon/context/brief-block.js';
import { quoted } from '../../../cli/src/daemon/context/quoting.js';
import { layOutSkills } from '../../../cli/src/daemon/context/skills.js';
import { AcpUpdates } from '../../../cli/src/daemon/providers/acp-updates.js';
import { ClaudeStream } from '../../../cli/src/daemon/providers/claude-stream.js';
import { entryFor } from '../../../cli/src/daemon/providers/codex-events.js';
import { parseLine } from '../../../cli/src/daemon/providers/provider.js';
import { boundedLines } from '../../../cli/src/daemon/run/lines.js';
import { homeMask } from '../../../cli/src/daemon/run/transcript.js';
import { table } from '../../../cli/src/views/table.js';
import { readSkillFolder } from '../../../src/agents/skills/skill-folder.js';
import { readEvent } from '../../../src/automation/autopilots/webhooks/webhook-event.js';
import { Refusal } from '../../../src/platform/errors.js';
import { parseJson } from '../../../src/platform/http/json-body.js';
import { codeBlock, codeSpan } from '../../../src/platform/text.js';
import { classifyFailure } from '../../../src/runs/reports/failure-reasons.js';
import { redact } from '../../../src/runs/transcripts/redact.js';
import { parseMentions } from '../../../src/tracker/mentions/mentions.js';
import { snippetOf } from '../../../src/tracker/search/search-terms.js';
import { editsOf } from '../../../web/src/features/runs/edits.js';

// The web app's modules look for these as they load.
Object.assign(globalThis, { localStorage: { getItem: () => null } });
globalThis.navigator ??= { language: 'en' } as never;
const { elementsOf } = await import('../../../web/src/ui/markdown-tree.js');

export interface Reader {
  /** The most that it meets. */
  bytes: number;
  /** Texts to repeat, besides the usual ones or in their place. In `a…b…c`, only `b` is repeated. */
  also?: string[];
  only?: string[];
  prepare?: (text: string) => unknown;
  read: (input) => unknown;
}

const MiB = 1024 * 1024;
const LINK = '[a](mention://agent/1)';
const MARKDOWN = [
  '[',
  ']',
  '![',
  '[a](',
  '[a]( "',
  '[](<',
  '[a]',
  '*a ',
  '*a* ',
  '_*',
  '`',
  '`a``',
  '<',
  '<a:',
  '&',
  '~~',
  LINK,
  '> ',
  '- ',
  '-\n',
  'a\n',
  'a\n\n',
  '[a]: b\n',
  '[a\n',
  '[a]: b "\n',
  'a|b\n-|-\n…|\n…',
  '…a|…\n-|-',
  '>\n',
  '> a\nb\n',
  'http://a.b ',
  'http://…a.…',
  'http://a.b/…(…',
  'a@',
  '![…a\n…](b)',
];
const [BEGIN, , END] = asBlock('').split('\n');
const FRONT_MATTER = ['---\n', '---\n…a: b\n…', '---\n…a: b\n…---\n', '---\na: …[…\n---\n', '---\n…- …\n---\n'];

const ignore = () => {};
const bytesOf = (text: string) => Buffer.from(text);
const orRefusal = (read) => async (input) => {
  try {
    await read(input);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
};

/** An agent CLI's output, in the pieces that a pipe gives. */
const output = (only: string[], reader: () => (line: string) => void): Reader => ({
  bytes: 16 * MiB,
  only: ['a', '"…a…"', `${'Warning '.repeat(8)}\n`, ...only],
  prepare: bytesOf,
  async read(bytes: Buffer) {
    const pieces = Array.from({ length: bytes.length / 65_536 + 1 }, (_, i) =>
      bytes.subarray(i * 65_536).subarray(0, 65_536),
    );
    const read = reader();
    for await (const line of Readable.from(pieces).pipe(boundedLines({ onLine: ignore, onTooLong: ignore })))
      read(line);
  },
});

export const READERS: Record<string, Reader> = {
  Mentions: { bytes: MiB, also: MARKDOWN, prepare: (text) => `${text}\n${LINK}`, read: parseMentions },
  'Markdown in the web app': {
    bytes: MiB,
    also: MARKDOWN,
    read: (text) => elementsOf(text, { Anchor: () => null, Picture: () => null }),
  },
  Redaction: {
    bytes: 16 * MiB,
    also: [
      '-----BEGIN PRIVATE KEY-----',
      '-----BEGIN PRIVATE KEY-----…a-…',
      '-----BEGIN PRIVATE KEY-----…A…',
      'ey',
      'eyAAAAAAAA.',
      'TOKEN=',
      'TOKEN="…a…',
      'TOKEN=" TOKEN=\' ',
      'TOKEN=a ',
      'Bearer ',
      'postgres://a:',
      'sk-',
      'ghp_',
      'AKIA',
    ],
    read: redact,
  },
  "The brief's markers": {
    bytes: 16 * MiB,
    also: [BEGIN, `\n${BEGIN}`, `${BEGIN}\n…${END}…`, `${BEGIN}… …!`, `\n${BEGIN} !`, 'MULTICA-RUNTIME'],
    read: (text) => withoutBlock(withBlock(Buffer.from(text), asBlock(text))),
  },
  "Claude Code's output": output(
    [
      '{"type":"assistant","message":{"content":[{"text":"…\\n…"}]}}',
      '{"type":"assistant","message":{"content":[…{"type":"tool_use","id":"a"},…{}]}}',
      '{"type":"result","model_usage_since_last_result":{"a":{"inputTokens":1}}}\n',
    ],
    () => {
      const listener = { onEntry: ignore, onSession: ignore, onTaken: ignore, onResult: ignore, onTotals: ignore };
      const stream = new ClaudeStream(listener);
      return (line) => stream.read(line);
    },
  ),
  "Codex's output": output(
    [
      '{"item":{"type":"mcpToolCall","result":"…\\"…"}}',
      '{"item":{"type":"reasoning","summary":[…"a",…"a"]}}',
      '{"item":{"type":"commandExecution","aggregatedOutput":"a"}}\n',
    ],
    () => (line) => entryFor('item/completed', parseLine(line)),
  ),
  'ACP output': output(
    [
      '{"sessionUpdate":"agent_message_chunk","content":{"type":"text","text":"a"}}\n',
      '{"sessionUpdate":"tool_call_update","toolCallId":"a","status":"in_progress"}\n',
      '{"sessionUpdate":"tool_call","status":"completed","content":[{"type":"diff","path":"a","newText":"…a line\\n…"}]}',
    ],
    () => {
      const updates = new AcpUpdates(ignore);
      return (line) => updates.read(parseLine(line) as never);
    },
  ),
  'JSON bodies': {
    bytes: 16 * MiB,
    only: ['"…a…"', '"…\\\\…"', '"…\\"…"', '"…\\u0000…"', '"…\\ud800…"', '"…é…"', '1', ' ', '[', '[…{},…0]', ']'],
    prepare: bytesOf,
    read: orRefusal(parseJson),
  },
  'Webhook bodies': {
    bytes: 256 * 1024,
    only: ['[…1…]', '[…12345678901234567890,…0]', '[1234567890123456,"…\\"…"]', '[1234567890123456,"…a…"]'],
    prepare: bytesOf,
    read: orRefusal((body) => readEvent(body, {})),
  },
  'Search folding and snippets': {
    bytes: MiB,
    also: ['ﷺ', 'Σ', '\uff9e\u0334', '\u0f73\u0334', '\u1100\u1161'],
    read: (text) => snippetOf(text, ['!']),
  },
  'SKILL.md on import': {
    bytes: MiB,
    also: FRONT_MATTER,
    prepare: bytesOf,
    read: orRefusal((bytes) => readSkillFolder([{ path: 'SKILL.md', isSymlink: false, read: async () => bytes }], 'a')),
  },
  'SKILL.md in the daemon': {
    bytes: MiB,
    also: FRONT_MATTER,
    read: (content) => layOutSkills([{ id: '', name: 'a', description: '', content } as never], () => false),
  },
  'Failure reasons': {
    bytes: 8000,
    only: ['a', '5', 'model', 'spawn', 'version', 'executable'],
    read: classifyFailure,
  },
  'Quoting in prompts and notices': {
    bytes: MiB,
    also: ['`', '` ', '\r\n'],
    read: (text) => [quoted(text), codeSpan(text), codeBlock(text)],
  },
  'The home folder in transcripts': { bytes: MiB, only: ['a', '/home/ad', ' /home/ada'], read: homeMask('/home/ada') },
  'Diffs in the web app': {
    bytes: MiB,
    also: ['@@', '@@\n', '@@\r', '+a\n'],
    read: (text) => [
      editsOf({ changes: [{ path: 'a', diff: text }] }),
      editsOf({ path: 'a', old_string: '', new_string: text }),
    ],
  },
  'CLI tables': {
    bytes: MiB,
    also: ['\u001b'],
    prepare: (text) => [text, ...Array(text.length >> 10).fill('a')],
    read: (rows) => table<string>(rows, { A: (row) => row, B: () => 'b' }),
  },
};
