import { beforeAll, describe, expect, it } from '@jest/globals';
import { useWorld, type Team } from '../support/world.js';

const world = useWorld();
const MiB = 1024 * 1024;
let team: Team;

beforeAll(async () => {
  team = await world.team();
});

const nested = (depth: number) => `{"title":"Deep ${depth}","x":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
const postRaw = (body: string) =>
  team.owner.with({ 'content-type': 'application/json' }).refusal('post', '/api/issues', body);

describe('limits', () => {
  it.each([
    ['a description over 1 MiB', { title: 'X', description: 'é'.repeat(MiB / 2 + 1) }, /description.*1 MiB/],
    ['a missing title', {}, /title is required/],
    ['a title that is not text', { title: ['X'] }, /title must be text/],
    ['an unknown status', { title: 'X', status: 'later' }, /status must be one of backlog/],
    ['a day that does not exist', { title: 'X', due_date: '2027-02-30' }, /due_date must be a date/],
    ['the year 0', { title: 'X', due_date: '0000-01-01' }, /due_date/],
    ['a stage too large to store', { title: 'X', stage: 2 ** 31 }, /stage/],
    ['a malformed id', { title: 'X', parent_issue_id: 'ACME-1' }, /parent_issue_id must be a UUID/],
  ])('refuses %s, naming the field', async (_name, body, error) => {
    expect(await team.owner.refusal('post', '/api/issues', body)).toEqual({
      status: 400,
      error: expect.stringMatching(error),
    });
  });

  it('takes text that is exactly at its limit', async () => {
    const fields = { title: '😀'.repeat(1000), description: 'é'.repeat(MiB / 2) };
    const issue = await team.issue(fields);
    expect(await team.owner.get(`/api/issues/${issue.id}`)).toMatchObject(fields);
  });

  it('refuses a body over 16 MiB from its declared length', async () => {
    const oversized = team.owner.with({ 'content-length': String(16 * MiB + 1), 'content-type': 'application/json' });
    expect(await oversized.refusal('post', '/api/issues', '{}')).toEqual({
      status: 413,
      error: expect.stringContaining('16 MiB'),
    });
  });

  it('takes JSON nested 64 deep and no deeper, not counting brackets in text', async () => {
    expect((await postRaw(nested(64))).status).toBe(201);
    expect(await postRaw(nested(65))).toEqual({ status: 400, error: expect.stringContaining('64') });
    expect((await postRaw(JSON.stringify({ title: `\\"${'['.repeat(200)}` }))).status).toBe(201);
  });

  it('names the field inside a nested list', async () => {
    const refusal = await team.owner.refusal('patch', `/api/workspaces/${team.id}`, {
      repos: [{ url: 'https://host/a.git' }, { url: '--upload-pack=x' }],
    });
    expect(refusal).toEqual({ status: 400, error: expect.stringMatching(/^repos\.1\.url must be a git URL/) });
  });
});

describe('bodies', () => {
  it.each(['{"title":', '[]', '"title"', '7'])('refuses %s', async (body) => {
    expect(await postRaw(body)).toEqual({ status: 400, error: expect.stringContaining('JSON') });
  });

  it.each(['', '{}', 'null'])('takes "%s" as the body of an action', async (body) => {
    const json = team.owner.with({ 'content-type': 'application/json' });
    expect(await json.post(`/api/issues/${(await team.issue()).id}/subscribe`, body)).toEqual({ subscribed: true });
  });

  it('ignores a byte order mark, unknown fields, and keys that JavaScript treats specially', async () => {
    expect(
      await postRaw('\uFEFF{"title":"Odd","colour":1,"constructor":2,"__proto__":{"status":"done"}}'),
    ).toMatchObject({ title: 'Odd', status_category: 'todo' });
  });

  it('removes NUL and lone surrogates from text', async () => {
    const issue = await team.issue({ title: 'a\0b\ud800c😀' });
    expect([issue.title, (await team.comment(issue, 'x\0y\udc00')).content]).toEqual(['abc😀', 'xy']);
    expect((await team.owner.get('/api/issues?status=to%00do')).total).toBeGreaterThan(0);
    expect(await team.owner.refusal('get', '/api/issues/%00')).toMatchObject({ status: 404 });
  });
});

describe('paths', () => {
  it('answers an unknown route in plain text, and a malformed id with 400', async () => {
    expect(await team.owner.send('get', '/api/nothing')).toMatchObject({ status: 404, text: '404 page not found' });
    expect(await team.owner.refusal('get', '/api/agents/nope')).toMatchObject({ status: 400 });
    expect(await team.owner.refusal('get', '/api/issues/ACME-99999999999')).toMatchObject({ status: 404 });
  });
});

describe('Idempotency-Key', () => {
  it('gives every repeat the first answer, even at the same moment', async () => {
    const issue = await team.issue();
    const keyed = team.owner.with({ 'idempotency-key': 'once' });
    const answers = await Promise.all([1, 2, 3, 4].map(() => team.comment(issue, 'Only once.', undefined, keyed)));
    expect(answers).toEqual(Array(4).fill(answers[0]));
    expect(await team.comments(issue)).toHaveLength(1);
    expect(await keyed.refusal('post', `/api/issues/${issue.id}/comments`, { content: 'Different.' })).toMatchObject({
      status: 409,
    });
    expect(
      JSON.stringify(await world.sql(`SELECT encode(sealed_answer, 'escape') FROM idempotency_keys`)),
    ).not.toContain('Only once.');
  });

  it('belongs to one caller, is not used up by a refusal, and lasts 24 hours', async () => {
    const [issue, member] = [await team.issue(), await team.member()];
    const headers = { 'idempotency-key': 'shared' };
    expect(
      await team.owner.with(headers).refusal('post', '/api/issues/ACME-999/comments', { content: 'Hi' }),
    ).toMatchObject({ status: 404 });
    for (const author of [team.owner, member]) await team.comment(issue, 'Hi', undefined, author.with(headers));
    await world.advanceClock(86_401);
    await team.comment(issue, 'Hi', undefined, member.with(headers));
    expect(await team.comments(issue)).toHaveLength(3);
  });
});
