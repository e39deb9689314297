import { expect, it } from '@jest/globals';
import { useCli } from '../support/signed-in-cli.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const cli = useCli(world);

it('previews, posts, explains, edits and deletes a comment', async () => {
  const worker = await cli.team.worker({ name: 'Ada' });
  await worker.daemon.goOffline();
  const { identifier } = await cli.team.issue();
  const add = ['issue', 'comment', 'add', identifier, '--mention', 'Ada', '--content', 'Please look'];
  expect(await cli.text(...add, '--dry-run', '--output', 'table')).toBe('It would wake Ada. It is mentioned.');
  const { id } = await cli.json(...add);

  const why = await cli.text('issue', 'why', identifier);
  expect(why).toMatch(/created the issue\n {2}It woke nobody, because the issue is not assigned/);
  expect(why).toMatch(/commented: "@Ada Please look"\n {2}A mention wakes .*\n {2}Ada got a new run/);
  expect(why).toMatch(/Waiting now\n {2}Ada's run .* offline since \d{4}-/);

  expect((await cli.json('issue', 'comment', 'edit', id, '--content', '/note never mind')).revision).toBe(2);
  expect(await cli.run(['issue', 'comment', 'delete', id])).toMatchObject({ exitCode: 0, stdout: '' });
  expect(await cli.json('issue', 'why', identifier)).toMatchObject({
    decisions: [{}, { rule: 'mention' }, { rule: 'note' }],
    waiting: [],
  });
});

it('reruns, and shows usage by issue and runtime', async () => {
  const worker = await cli.team.worker();
  const { identifier } = await cli.team.issueFor(worker);
  const run = await worker.daemon.begin();
  await worker.daemon.report(run, 'usage', { usage: [{ model: 'big', input_tokens: 12, output_tokens: 3 }] });
  await worker.daemon.complete(run);
  expect((await cli.json('issue', 'rerun', identifier, '--run', run.id)).attribution.rerun_of_task_id).toBe(run.id);
  expect(await cli.json('agent', 'tasks', worker.name)).toMatchObject([{ status: 'queued' }, { status: 'completed' }]);
  expect(await cli.text('issue', 'chain', run.id)).toMatch(/\nperson\d+ +agent\d+ +\S+ +completed +direct$/);
  expect(await cli.text('issue', 'usage', identifier)).toMatch(/\n12 +3 +0 +0 +1$/);
  expect(await cli.text('runtime', 'usage', worker.runtime_id)).toMatch(/claude +big +12 +3$/);
  expect(await cli.json('runtime', 'activity', worker.runtime_id)).toMatchObject([{ count: 1 }]);
});

it('changes, archives and restores an agent, and deletes its runtime only when told to cascade', async () => {
  const { name, runtime_id } = await cli.team.worker();
  expect(
    await cli.json('agent', 'update', name, '--public-to-member', cli.team.owner.email, '--may-manage-agents'),
  ).toMatchObject({ visibility: 'private', may_manage_agents: true });
  expect((await cli.json('agent', 'archive', name)).archived_at).not.toBeNull();
  expect((await cli.json('agent', 'restore', name)).archived_at).toBeNull();
  expect(await cli.run(['runtime', 'delete', runtime_id])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/^Request conflict: /),
  });
  expect(await cli.json('runtime', 'delete', runtime_id, '--cascade')).toMatchObject({
    deleted: true,
    agents_unbound: 1,
  });
});

it('builds a squad, whose leader records its decision with the command that its briefing gives', async () => {
  const [leader, helper] = [await cli.team.worker({ name: 'Lead' }), await cli.team.agent({ name: 'Helper' })];
  const { id } = await cli.json('squad', 'create', '--name', 'Platform', '--leader', 'Lead');
  await cli.json('squad', 'update', 'Platform', '--instructions', 'Be quick.');
  await cli.json('squad', 'member', 'add', 'Platform', '--member-id', helper.id);
  await cli.json('squad', 'member', 'set-role', id, '--member-id', 'Helper', '--role', 'Reviews');
  expect(await cli.text('squad', 'member', 'list', id)).toMatch(/Helper +Reviews$/);
  expect(await cli.text('squad', 'list')).toBe(await cli.text('squad', 'get', 'Platform'));

  await cli.json('issue', 'create', '--title', 'For the squad', '--assignee', 'Platform');
  const run = await leader.daemon.begin();
  const command = /`multica (squad activity \S+) </.exec(run.agent.instructions)[1].split(' ');
  const env = { MULTICA_TOKEN: run.auth_token, MULTICA_TASK_ID: run.id, MULTICA_SERVER_URL: world.server.url };
  expect(await cli.run([...command, 'no_action', '--reason', 'Nothing yet'], { env })).toMatchObject({ exitCode: 0 });

  expect(await cli.json('squad', 'member', 'remove', id, '--member-id', helper.id)).toEqual({
    squad_id: id,
    member_id: helper.id,
    removed: true,
  });
  expect(await cli.json('squad', 'delete', 'Platform')).toEqual({ id, deleted: true });
});

it('says whom a comment woke, points out a name that is only text, and shows the replies whole', async () => {
  await cli.team.worker({ name: 'Cy [QA]' });
  const issue = await cli.team.issue({ title: 'Talk', description: 'First line\nSecond line' });
  const add = (...flags) => cli.run(['issue', 'comment', 'add', issue.identifier, ...flags]);
  expect((await add('--content', 'Over to @cy, and @nobody')).stderr).toBe(
    `A name after @ is only text. To mention Cy [QA], use --mention "Cy [QA]".\nCommented on ${issue.identifier}.`,
  );
  const asked = await add('--mention', 'Cy', '--content', 'Really, @cy');
  expect(asked.stderr).toBe(`Commented on ${issue.identifier}.\nMentioned agent Cy [QA]: a run is queued.`);
  await cli.team.comment(issue, '/note Later');
  const long = 'word '.repeat(40).trim();
  await cli.team.comment(issue, `/note ${long}\nTHREAD`, JSON.parse(asked.stdout));

  const lines = (await cli.text('issue', 'read', issue.identifier)).split('\n');
  expect(lines.filter((line) => line && !line.startsWith('  member:'))).toEqual([
    `${issue.identifier} Talk (todo)`,
    'DESCRIPTION',
    '    First line',
    '    Second line',
    'THREAD',
    '    Over to @cy, and @nobody',
    'THREAD',
    '    @Cy [QA] Really, @cy',
    `    /note ${long}`,
    '    THREAD',
    'THREAD',
    '    /note Later',
  ]);
});

it('gives a project a directory on this machine by its relative path', async () => {
  const project = await cli.team.owner.post('/api/projects', { title: 'Local' });
  const daemonId = cli.team.daemon.id;
  const { stdout } = await cli.run(['project', 'resource', 'add', project.id, '--local-path', 'shop'], {
    env: { MULTICA_DAEMON_ID: daemonId },
  });
  expect(JSON.parse(stdout)).toMatchObject({
    resource_type: 'local_directory',
    resource_ref: { local_path: `${cli.home}/shop`, daemon_id: daemonId },
  });
});
