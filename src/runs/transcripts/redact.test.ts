import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { redact, redactValue } from './redact.js';

const x = (count: number) => 'Xy1'.repeat(count).slice(0, count);
const pem = (edge: string) => `-----${edge} RSA PRIVATE KEY-----`;

const SECRETS = [
  [`AKIA${'A1'.repeat(8)}`, '[REDACTED AWS KEY]'],
  [`aws_secret_access_key = ${x(40)}`, 'aws_secret_access_key = [REDACTED AWS SECRET]'],
  [`${pem('BEGIN')}\nProc-Type: 4\n${x(64)}\n${pem('END')}`, '[REDACTED PRIVATE KEY]'],
  [`gho_${x(36)}`, '[REDACTED GITHUB TOKEN]'],
  [`github_pat_${x(20)}`, '[REDACTED GITHUB TOKEN]'],
  [`glpat-${x(20)}`, '[REDACTED GITLAB TOKEN]'],
  [`sk-ant-${x(20)}`, '[REDACTED API KEY]'],
  [`AIza${x(35)}`, '[REDACTED API KEY]'],
  [`rk_live_${x(16)}`, '[REDACTED API KEY]'],
  [`xoxb-${x(10)}`, '[REDACTED SLACK TOKEN]'],
  [`eyJ${x(10)}.eyJ${x(10)}.${x(10)}`, '[REDACTED JWT]'],
  [`Authorization: Bearer ${x(12)}`, 'Authorization: Bearer [REDACTED AUTHORIZATION]'],
  ['postgresql://ada:hunter2@db/app', 'postgresql://[REDACTED CONNECTION STRING]@db/app'],
  ['db_Password: hunter2', 'db_Password: [REDACTED CREDENTIAL]'],
  ['"API_KEY": "two words"', '"API_KEY": [REDACTED CREDENTIAL]'],
  [`mul_${'0a'.repeat(20)}`, '[REDACTED MULTICA TOKEN]'],
];

it.each(SECRETS)('redacts %s', (text, expected) =>
  expect(redact(`before ${text} after`)).toBe(`before ${expected} after`),
);

it('redacts a private key whose end was cut off', () => {
  expect(redact(`${pem('BEGIN')}\n${x(64)}\n${x(20)}`)).toBe('[REDACTED PRIVATE KEY]');
});

it.each([
  'task-force-for-the-long-running-migration',
  'The token has expired.',
  'https://example.com:8080/a@b',
  'max_tokens: 100',
])('leaves %s alone', (text) => {
  expect(redact(text)).toBe(text);
});

it('changes nothing the second time', () => {
  const text = fc
    .array(fc.constantFrom(...SECRETS.map(([secret]) => secret), 'word', '"'))
    .map((parts) => parts.join('\n'));
  fc.assert(
    fc.property(text, (value) => expect(redact(redact(value))).toBe(redact(value))),
    { seed: 1 },
  );
});

it('redacts structured input by its strings and by the names of its fields, down to a depth of 32', () => {
  expect(redactValue({ args: [`ghp_${x(36)}`, 7, null], api_key: 'hunter2' })).toEqual({
    args: ['[REDACTED GITHUB TOKEN]', 7, null],
    api_key: '[REDACTED CREDENTIAL]',
  });
  const nested = (depth: number) => (depth === 0 ? 'leaf' : [nested(depth - 1)]);
  expect(JSON.stringify([redactValue(nested(32)), redactValue(nested(33))]).match(/leaf|DEEP/g)).toEqual([
    'leaf',
    'DEEP',
  ]);
});

it('redacts a secret on a line of its own in any text, and leaves the text around it', () => {
  const words = fc.array(fc.constantFrom('word', 'é😀', '"', "'", ' ', '\n', '\r\n', ':', '=', '{', '$1', '$&', '.'));
  const around = words.map((parts) => parts.join(''));
  fc.assert(
    fc.property(around, fc.constantFrom(...SECRETS), around, (before, [secret, shown], after) =>
      expect(redact(`${before}\n${secret}\n${after}`)).toBe(`${before}\n${shown}\n${after}`),
    ),
    { seed: 1, numRuns: 500 },
  );
});

it('leaves no part of any token, whatever pieces of other secrets surround it', () => {
  const pieces = SECRETS.flatMap(([secret]) => [secret.slice(0, 9), secret.slice(0, 30).replace(/Xy1/g, '')]);
  const noise = fc.array(fc.constantFrom(...pieces, '"', ' ', '\n', '[REDACTED')).map((parts) => parts.join(''));
  const token = fc.tuple(fc.constantFrom('ghp_', 'glpat-', 'sk-', 'xoxb-', 'AIza'), fc.stringMatching(/^[QZ]{36,60}$/));
  fc.assert(
    fc.property(noise, token, noise, (before, parts, after) =>
      expect(redact(`${before} ${parts.join('')} ${after}`)).not.toMatch(/[QZ]{4}/),
    ),
    { seed: 1, numRuns: 500 },
  );
});
