import { readdirSync } from 'node:fs';
import { afterAll, expect, it } from '@jest/globals';
import request from 'supertest';
import { eventually, removeDir, scratchDir } from '../support/scratch.js';
import { assignedTo, mention, useWorld } from '../support/world.js';

const dataDir = scratchDir('data');
afterAll(() => removeDir(dataDir));
const world = useWorld({ env: { MULTICA_DATA_DIR: dataDir, MULTICA_PUBLIC_URL: 'https://multica.example.com' } });

/** The number of rows of every table, apart from people, their tokens, files to remove and the instance's own log. */
async function census() {
  await world.settled();
  const tables = await world.sql(
    `SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tablename NOT IN ('users', 'personal_tokens', 'discarded_files')`,
  );
  const counts = {};
  for (const { tablename } of tables) {
    const query = `SELECT count(*) FROM ${tablename} t WHERE to_jsonb(t) ->> 'workspace_id' IS DISTINCT FROM '00000000-0000-0000-0000-000000000000'`;
    counts[tablename] = (await world.sql(query))[0].count;
  }
  return counts;
}

async function busyTeam() {
  const team = await world.team();
  const member = await team.member();
  const skill = await team.owner.post('/api/skills', { name: 'Review', files: [{ path: 'a.md' }] });
  const agent = await team.agent({ skill_ids: [skill.id] });
  await team.squad(agent);
  const issue = await team.issue(assignedTo(member, 'member'));
  const project = await team.owner.post('/api/projects', { title: 'Launch' });
  await team.issue({ parent_issue_id: issue.id, project_id: project.id });
  await team.owner.post(`/api/issues/${issue.id}/reactions`, { emoji: '👍' });
  const { body: attachment } = await request(member.url)
    .post('/api/upload-file')
    .set(member.headers)
    .field({ issue_id: issue.id })
    .attach('file', Buffer.from('Log'), 'log.txt')
    .expect(200);
  const root = await team.comment(issue, mention(agent), undefined, team.owner.with({ 'idempotency-key': 'once' }));
  await team.comment(issue, '/note A reply', root);
  const task = await team.daemon.begin();
  await team.daemon.report(task, 'messages', { messages: [{ seq: 1, type: 'text', content: 'Working' }] });
  await team.daemon.report(task, 'usage', { usage: [{ provider: 'claude', model: 'm', input_tokens: 1 }] });
  return { team, member, issue, task, attachment };
}

it("deletes all of a workspace's rows and events, and nothing of another's", async () => {
  const kept = await busyTeam();
  const before = await census();
  const { team, member, task, attachment } = await busyTeam();
  const path = `/api/workspaces/${team.id}`;
  expect(await (await team.member('admin')).refusal('delete', path)).toMatchObject({ status: 403 });
  const daemon = await team.daemon.listen();

  await team.owner.delete(path);
  expect(await census()).toEqual(before);
  await daemon.next('daemon:workspaces_changed');
  daemon.socket.close();
  expect(await member.get('/api/workspaces')).toEqual([]);
  expect(await task.api.refusal('get', '/api/issues')).toMatchObject({ status: 401 });
  expect(await team.daemon.api.refusal('get', `/api/daemon/tasks/${task.id}/status`)).toMatchObject({ status: 404 });
  expect(await world.sql('SELECT type, actor_id FROM events WHERE stream_id = $1', team.id)).toEqual([
    { type: 'workspace:deleted', actor_id: team.owner.id },
  ]);
  expect(await kept.team.comments(kept.issue)).toHaveLength(2);
  const isStored = ({ id }) =>
    readdirSync(dataDir, { recursive: true, encoding: 'utf8' }).some((name) => name.endsWith(id));
  await eventually(() => expect([isStored(attachment), isStored(kept.attachment)]).toEqual([false, true]));
  await member.post('/api/workspaces', { name: 'Again', slug: team.workspace.slug });
});

it('leaves nothing behind, and fails no request, when people are writing meanwhile', async () => {
  const before = await census();
  for (let round = 0; round < 5; round++) {
    const { team, issue } = await busyTeam();
    const writes = [
      ['post', `/api/issues/${issue.id}/comments`, () => ({ content: 'More' })],
      ['post', '/api/issues', () => ({ title: crypto.randomUUID() })],
      ['put', `/api/issues/${issue.id}`, () => ({ title: crypto.randomUUID() })],
      ['post', '/api/skills', () => ({ name: crypto.randomUUID() })],
      ['patch', `/api/workspaces/${team.id}`, () => ({ name: 'Renamed' })],
    ] as const;
    const lastStatuses = writes.map(async ([method, path, body]) => {
      for (;;) {
        const { status } = await team.owner.send(method, path, body());
        if (status >= 300) return status;
      }
    });
    await team.comment(issue, 'Last words');
    await team.owner.delete(`/api/workspaces/${team.id}`);
    expect(await Promise.all(lastStatuses)).toEqual(writes.map(() => 404));
  }
  expect(await census()).toEqual(before);
});

it('tells anyone the public configuration', async () => {
  expect(await world.anonymous.get('/api/config')).toMatchObject({
    allow_signup: false,
    daemon_server_url: 'https://multica.example.com',
  });
});
