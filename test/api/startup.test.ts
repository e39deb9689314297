import { readFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { openApi } from '../support/contract.js';
import { createDatabase } from '../support/postgres.js';
import { eventually } from '../support/scratch.js';
import { multica, ServerProcess } from '../support/server-process.js';
import { useWorld } from '../support/world.js';

const world = useWorld();

const startWith = (env) => multica(['server', 'start'], { ...world.server.env, PORT: '0', ...env });

describe('multica server start', () => {
  it('answers its health routes and serves its OpenAPI document', async () => {
    expect(await world.anonymous.get('/health')).toEqual({ status: 'ok' });
    for (const path of ['/healthz', '/readyz'])
      expect(await world.anonymous.get(path)).toEqual({ status: 'ok', checks: { db: 'ok', migrations: 'ok' } });
    expect(await world.anonymous.get('/api/openapi.json')).toEqual(openApi);
    expect(new URL(world.server.url).hostname).toBe('127.0.0.1');
  });

  it('has one version in the package, the API and the CLI', async () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect([
      openApi.info.version,
      JSON.parse((await multica(['version', '--output', 'json'], {})).stdout).version,
    ]).toEqual([version, version]);
  });

  it.each([
    [{ DATABASE_URL: '' }, /^DATABASE_URL is not set: /],
    [{ DATABASE_URL: 'mysql://user:hunter2@host/db' }, /^DATABASE_URL is not valid: /],
    [{ DATABASE_URL: 'postgres://user:hunter2@/db?host=/nonexistent' }, /^Cannot reach the database .*DATABASE_URL/],
    [{ MULTICA_SECRET_KEY: 'short' }, /^MULTICA_SECRET_KEY is not valid: .*64 hex digits/],
    [{ PORT: '70000' }, /^PORT is not valid: /],
    [{ MULTICA_PUBLIC_URL: 'example.com' }, /^MULTICA_PUBLIC_URL is not valid: /],
  ])('stops with one sentence on %j', async (env, sentence) => {
    const { exitCode, stderr } = await startWith(env);
    expect([exitCode, stderr.split('\n').length]).toEqual([1, 1]);
    expect(stderr).toMatch(sentence);
    expect(stderr).not.toContain('hunter2');
  });

  it('says the same when the database goes away in the middle of starting', async () => {
    const holder = await world.db.connect();
    await holder.query(`BEGIN; SELECT pg_advisory_xact_lock(hashtext('multica migrations'))`);
    const starting = startWith({});
    const endWaiter = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                       WHERE datname = current_database() AND wait_event = 'advisory'`;
    await eventually(async () => expect(await world.sql(endWaiter)).toHaveLength(1));
    await holder.query('COMMIT');
    holder.release();
    expect((await starting).stderr).toMatch(/^Cannot reach the database .*DATABASE_URL is right\.$/);
  });

  it('says what to do when its port is in use', async () => {
    expect(await startWith({ PORT: world.server.env.PORT })).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/^Port \d+ is in use: [^\n]+$/),
    });
  });

  it("refuses a key that cannot read the database's secrets", async () => {
    await (await world.team()).agent({ custom_env: { A: 'b' } });
    expect(await startWith({ MULTICA_SECRET_KEY: 'cd'.repeat(32) })).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/^MULTICA_SECRET_KEY cannot read/),
    });
  });

  it('migrates once when several nodes start together', async () => {
    const url = await createDatabase();
    const nodes = await Promise.all([1, 2, 3].map(() => ServerProcess.start(url)));
    expect((await Promise.all(nodes.map((node) => node.stop()))).map(({ exitCode }) => exitCode)).toEqual([0, 0, 0]);
  });
});

describe('multica admin token', () => {
  it('prints only a token, and creates the user once', async () => {
    const answers = [
      await world.server.admin('token', '--email', ' Ada@Example.com'),
      await world.server.admin('token', '--email', 'ada@example.com'),
    ];
    expect(answers.map(({ stdout }) => stdout)).toEqual(Array(2).fill(expect.stringMatching(/^mul_[0-9a-f]{40}$/)));
    const [first, second] = await Promise.all(answers.map(({ stdout }) => world.anonymous.as(stdout).get('/api/me')));
    expect([first.email, first.id]).toEqual(['ada@example.com', second.id]);
    expect(await world.server.admin('token', '--email', 'nobody')).toMatchObject({
      exitCode: 1,
      stdout: '',
      stderr: '"nobody" is not an email address.',
    });
  });
});
