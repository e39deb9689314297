import { deepStrictEqual, strictEqual } from 'node:assert';

const WORDS = `the a when after before with without login page build test cache queue index retry timeout request
  response token export import upload layout button search filter report invoice account session migration schema
  release branch review fails hangs returns drops shows needs slow empty stale missing broken wrong duplicate`.split(
  /\s+/,
);

/** The same seed always gives the same words, so every server receives the same text. */
export function prose(seed, words) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const nextWord = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return WORDS[(state >>> 16) % WORDS.length];
  };
  return Array.from({ length: words }, nextWord).join(' ');
}

export const mention = (agent) => `[@${agent.name}](mention://agent/${agent.id})`;

// Built once: making text per message would load the driver more than the server.
const LINES = Array.from({ length: 64 }, (_, seed) => prose(seed, 40));

function message(seq) {
  const text = LINES[seq % LINES.length];
  if (seq % 3 === 1) return { seq, type: 'text', content: text };
  if (seq % 3 === 2) return { seq, type: 'tool_use', tool: 'Bash', input: { command: text } };
  return { seq, type: 'tool_result', tool: 'Bash', output: text };
}

/** The `count` transcript messages that follow the first `sent`. */
export const messageBatch = (sent, count) => Array.from({ length: count }, (_, i) => message(sent + i + 1));

export function assertTranscript(stored, sent) {
  strictEqual(stored.length, sent, `transcript holds ${stored.length} of ${sent} messages`);
  stored.forEach((actual, i) => {
    for (const [field, expected] of Object.entries(message(i + 1))) {
      deepStrictEqual(actual[field], expected, `transcript message ${i + 1} has the wrong ${field}`);
    }
  });
}
