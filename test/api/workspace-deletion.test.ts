import { expect, it } from '@jest/globals';
import { assignedTo, mention, useWorld } from '../support/world.js';

const world = useWorld({ env: { MULTICA_PUBLIC_URL: 'https://multica.example.com' } });

/** The number of rows of every table, apart from people, their tokens and the instance's own log. */
async function census() {
  await world.settled();
  const tables = await world.sql(
    `SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tablename NOT IN ('users', 'personal_tokens')`,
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
  await team.issue({ parent_issue_id: issue.id });
  const root = await team.comment(issue, mention(agent), undefined, team.owner.with({ 'idempotency-key': 'once' }));
  await team.comment(issue, '/note A reply', root);
  const task = await team.daemon.begin();
  await team.daemon.report(task, 'messages', { messages: [{ seq: 1, type: 'text', content: 'Working' }] });
  await team.daemon.report(task, 'usage', { usage: [{ provider: 'claude', model: 'm', input_tokens: 1 }] });
  return { team, member, issue, task };
}

it("deletes all of a workspace's rows and events, and nothing of another's", async () => {
  const kept = await busyTeam();
  const before = await census();
  const { team, member, task } = await busyTeam();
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
