import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from '@jest/globals';
import { useCli } from '../support/signed-in-cli.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const cli = useCli(world);
const heading = (table: string) => table.split('\n')[0].split(/ {2,}/);

it('creates, lists and shows agents and their runtimes', async () => {
  const agent = await cli.json('agent', 'create', '--name', 'Ada', '--runtime', 'Claude', '--public-to-workspace');
  expect(agent).toMatchObject({ runtime_id: cli.team.daemon.runtimeId, visibility: 'workspace' });
  expect([await cli.json('agent', 'get', agent.id), await cli.json('agent', 'list')]).toEqual([agent, [agent]]);
  expect(heading(await cli.text('runtime', 'list'))).toEqual(['ID', 'NAME', 'MODE', 'PROVIDER', 'STATUS', 'LAST_SEEN']);
});

it('prefers a whole name, and lists the choices when a part matches several', async () => {
  const [, longer] = [await cli.team.agent({ name: 'Bo' }), await cli.team.agent({ name: 'Bo [QA]' })];
  const issue = await cli.json('issue', 'create', '--title', 'Names', '--assignee', '@bo', '--no-start');
  expect(await cli.text('issue', 'get', issue.identifier, '--output', 'table')).toMatch(/agent:Bo$/);
  expect((await cli.run(['issue', 'assign', issue.identifier, '--to', 'b'])).stderr).toContain(longer.id);
  const comment = await cli.json('issue', 'comment', 'add', issue.id, '--mention', 'qa', '--content', 'Hello');
  expect(comment.trigger_outcomes).toMatchObject([{ target_id: longer.id, status: 'queued' }]);
  expect((await cli.json('issue', 'cancel-task', issue.identifier)).status).toBe('cancelled');
});

it('changes an issue, and clears fields with empty values', async () => {
  const parent = await cli.team.issue();
  const { identifier } = await cli.json(
    'issue',
    'create',
    '--title',
    'Fields',
    '--parent',
    parent.identifier,
    '--due-date',
    '2027-04-01',
    '--priority',
    'High',
  );
  expect(await cli.json('issue', 'get', identifier)).toMatchObject({
    parent_issue_id: parent.id,
    due_date: '2027-04-01',
    priority: 'high',
  });
  expect(await cli.json('issue', 'update', identifier, '--parent', '', '--due-date=')).toMatchObject({
    parent_issue_id: null,
    due_date: null,
  });
  expect(await cli.run(['issue', 'status', identifier, 'in_review'])).toMatchObject({
    stdout: '',
    stderr: `${identifier} is now in_review.`,
  });
  expect((await cli.json('issue', 'assign', identifier, '--to', cli.team.owner.email)).assignee_id).toBe(
    cli.team.owner.id,
  );
  expect(await cli.json('issue', 'list', '--assignee-id', cli.team.owner.id)).toMatchObject({
    total: 1,
    limit: 50,
    offset: 0,
    has_more: false,
  });
  expect((await cli.json('issue', 'assign', identifier, '--unassign')).assignee_id).toBeNull();
  expect(await cli.text('issue', 'subscriber', 'list', identifier)).toMatch(/member:person\d+ +creator/);
});

it('prints the cursor for older replies on stderr', async () => {
  const issue = await cli.team.issue();
  const root = await cli.team.comment(issue, 'root');
  for (const content of ['one', 'two']) await cli.team.comment(issue, content, root);
  const list = ['issue', 'comment', 'list', issue.identifier, '--thread', root.id, '--tail', '1'];
  const { stdout, stderr } = await cli.run(list);
  expect(heading(stdout)).toEqual(['ID', 'PARENT', 'AUTHOR', 'TYPE', 'CONTENT', 'CREATED']);
  const cursor = /^Next reply cursor: (.*)$/.exec(stderr)[1].split(' ');
  expect(await cli.json(...list, ...cursor)).toMatchObject([{ content: 'root' }, { content: 'one' }]);
});

it("shows a run's transcript whole, from a seq, and as JSON Lines when following", async () => {
  const worker = await cli.team.worker();
  const issue = await cli.team.issueFor(worker);
  const run = await worker.daemon.begin();
  await worker.daemon.report(run, 'messages', {
    messages: [1, 2].map((seq) => ({ seq, type: 'text', content: `Line ${seq}` })),
  });
  await worker.daemon.fail(run);
  expect(await cli.text('issue', 'runs', issue.identifier)).toMatch(
    new RegExp(`${run.id.slice(0, 8)} +${worker.name} +failed .* It broke`),
  );
  expect(
    JSON.parse(
      await cli.text('issue', 'run-messages', run.id.slice(0, 8), '--issue', issue.identifier, '--since', '1'),
    ),
  ).toMatchObject([{ seq: 2 }]);
  const { stdout, stderr } = await cli.run(['issue', 'run-messages', run.id, '--follow', '--output', 'json']);
  expect([stdout.split('\n').map((line) => JSON.parse(line).seq), stderr]).toEqual([
    [1, 2],
    'The run failed: It broke.',
  ]);
});

it('creates and switches workspaces, keeping settings that it does not know', async () => {
  const file = join(cli.home, '.multica/config.json');
  writeFileSync(
    file,
    `\uFEFF${JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), backends: { kept: true } })}\r\n`,
  );
  const created = await cli.json('workspace', 'create', '--name', 'Next', '--slug', 'next');
  expect(await cli.json('workspace', 'list')).toContainEqual({ id: created.id, name: 'Next', slug: 'next' });
  await cli.text('workspace', 'switch', 'next');
  expect((await cli.json('issue', 'create', '--title', 'First')).identifier).toBe('NEXT-1');
  expect(JSON.parse(readFileSync(file, 'utf8')).backends).toEqual({ kept: true });
  expect((await cli.run(['auth', 'status'])).stderr).toContain(cli.team.owner.email);
});
