import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterAll, describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { boundedLines } from '../run/lines.js';
import { OTHER_ACP_CLI } from './acp-clis.js';
import { acpProvider } from './acp.js';
import { claude } from './claude.js';
import { codex } from './codex.js';

const home = mkdtempSync(join(tmpdir(), 'multica-streams-'));
process.env.CODEX_HOME = join(home, 'none');
afterAll(() => rmSync(home, { recursive: true }));

interface Step {
  said: string;
  printed: string;
}

const assistant = (block) => ({ type: 'assistant', message: { content: [block] } });
const item = (method: string, fields) => ({ method: `item/${method}`, params: { threadId: 's', item: fields } });
const update = (fields) => ({ jsonrpc: '2.0', method: 'session/update', params: { sessionId: 's', update: fields } });
const chunk = (text: string) => update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } });

/** What each kind of CLI prints in answer to a request, in a turn of these steps that ends with "Done". */
const ADAPTERS = {
  claude: {
    provider: claude,
    answer: (_request, steps: Step[]) => [
      { type: 'system', subtype: 'init', session_id: 's' },
      ...steps.flatMap(({ said, printed }, i) => [
        assistant({ type: 'text', text: said }),
        assistant({ type: 'tool_use', id: `${i}`, name: 'Bash', input: {} }),
        { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: `${i}`, content: printed }] } },
      ]),
      assistant({ type: 'text', text: 'Done' }),
      { type: 'result', result: 'Done' },
    ],
  },
  codex: {
    provider: codex,
    answer({ id, method }, steps: Step[]) {
      const reply = { id, result: { thread: { id: 's' }, turn: { id: 't' }, model: 'm' } };
      if (method !== 'turn/start') return id ? [reply] : [];
      return [
        reply,
        ...steps.flatMap(({ said, printed }, i) => [
          item('completed', { type: 'agentMessage', text: said }),
          item('started', { type: 'commandExecution', id: `${i}` }),
          item('completed', { type: 'commandExecution', id: `${i}`, aggregatedOutput: printed }),
        ]),
        item('completed', { type: 'agentMessage', text: 'Done' }),
        { method: 'turn/completed', params: { threadId: 's', turn: { status: 'completed' } } },
      ];
    },
  },
  acp: {
    provider: acpProvider(OTHER_ACP_CLI),
    answer({ id, method }, steps: Step[]) {
      const reply = { jsonrpc: '2.0', id, result: { protocolVersion: 1, sessionId: 's', stopReason: 'end_turn' } };
      if (method !== 'session/prompt') return [reply];
      return [
        ...steps.flatMap(({ said, printed }, i) => [
          ...Array.from(said, chunk),
          update({ sessionUpdate: 'tool_call', toolCallId: `${i}`, title: 'Bash', status: 'in_progress' }),
          update({
            sessionUpdate: 'tool_call_update',
            toolCallId: `${i}`,
            status: 'completed',
            content: [{ type: 'content', content: { type: 'text', text: printed } }],
          }),
        ]),
        chunk('Done'),
        reply,
      ];
    },
  },
};

const text = fc.string({ minLength: 1, unit: fc.constantFrom('a', 'é', '😀', '\n', '\r', '\u2028', '"', '\\', '}') });
const turns = fc.array(fc.record({ said: text, printed: text }), { maxLength: 4 });
const NOISE = ['', 'Warning: slow', '{"cut":', '{}', '"text"', 'null', '[1]', '7', '{"type":"new"}', 'x'.repeat(401)];
const wires = fc.record({
  sizes: fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 }),
  noise: fc.array(fc.constantFrom(...NOISE), { minLength: 1 }),
  ending: fc.constantFrom('\n', '\r\n'),
});

/** Runs the adapter on output that has a line of noise before each message, and comes in pieces of these sizes. */
async function runOn({ provider, answer }, steps: Step[], { sizes, noise, ending }, cutAt = Infinity) {
  const lines = boundedLines({ onLine() {}, onTooLong() {} }, 400);
  const stdin = new PassThrough().on('finish', () => void (printing = printing.then(() => void lines.end()))).resume();
  const exited = Promise.resolve({ exitCode: 0, signal: undefined, stderr: '' });
  let [printing, left] = [Promise.resolve(), cutAt];
  async function print(messages: object[]) {
    const output = messages.map((message, i) => noise[i % noise.length] + ending + JSON.stringify(message) + ending);
    const bytes = Buffer.from(output.join('')).subarray(0, left);
    left -= bytes.length;
    for (let at = 0, i = 0; at < bytes.length; i++) {
      lines.write(bytes.subarray(at, (at += sizes[i % sizes.length])));
      if (i % 8 === 0) await nextTurn();
    }
    if (left === 0) lines.end();
  }
  const send = (request) => void (printing = printing.then(() => print(answer(request, steps))));
  const entries = [];
  const outcome = await provider.run({
    agent: {},
    prompt: 'Go',
    cwd: home,
    cliHome: home,
    limits: { codexHandshakeMs: 0, codexInactivityMs: 0 },
    launch: async () => ({ stdin, lines, exited, send, close: () => exited }),
    onEntry: ({ type, content, output }) => entries.push([type, content ?? output]),
    onSession() {},
    onSteerable() {},
  });
  return { entries, outcome };
}

const entriesOf = (steps: Step[]) => [
  ...steps.flatMap(({ said, printed }) => [
    ['text', said],
    ['tool_use', undefined],
    ['tool_result', printed],
  ]),
  ['text', 'Done'],
];

describe.each(Object.entries(ADAPTERS))('the %s adapter', (_name, adapter) => {
  it('reads the same turn however its bytes are split, and whatever else is printed', () =>
    fc.assert(
      fc.asyncProperty(turns, wires, async (steps, wire) =>
        expect(await runOn(adapter, steps, wire)).toEqual({
          entries: entriesOf(steps),
          outcome: { output: 'Done', usage: [] },
        }),
      ),
      { seed: 1, numRuns: 25 },
    ));

  it('fails a turn whose output stops short, and never takes a part for the whole', () =>
    fc.assert(
      fc.asyncProperty(turns, wires, fc.integer({ min: 0, max: 3000 }), async (steps, wire, cutAt) => {
        const { entries, outcome } = await runOn(adapter, steps, wire, cutAt);
        expect([['agent_error.process_failure'], [entriesOf(steps), 'Done']]).toContainEqual(
          outcome.error ? [outcome.reason] : [entries, outcome.output],
        );
      }),
      { seed: 1, numRuns: 25 },
    ));
});
