import { afterAll, describe, expect, it } from '@jest/globals';
import request from 'supertest';
import { removeDir, scratchDir } from '../../support/scratch.js';
import { caughtUp, Watcher } from '../../support/watcher.js';
import { assignedTo, useWorld } from '../../support/world.js';

const dataDir = scratchDir('data');
afterAll(() => removeDir(dataDir));
const world = useWorld({ env: { MULTICA_DATA_DIR: dataDir } });

async function watched() {
  const team = await world.team();
  const member = await team.member();
  return { team, member, mine: await Watcher.of(team.owner), theirs: await Watcher.of(member) };
}

it('shows issues, comments and the timeline as the API does', async () => {
  const { team, member, theirs } = await watched();
  const issue = await team.issue();
  expect(await theirs.first('issue:created')).toEqual({ issue: await member.get(`/api/issues/${issue.id}`) });
  expect(theirs.events[0]).toMatchObject({ actor_type: 'member', actor_id: team.owner.id, part: 0 });

  await team.update(issue, { status: 'in_progress' });
  expect(await theirs.first('issue:updated')).toMatchObject({
    issue: { status: 'in_progress' },
    changes: { status: 'in_progress' },
    status_changed: true,
    title_changed: false,
    prev_status: 'todo',
    creator_id: team.owner.id,
  });
  await caughtUp(team, theirs);
  expect(theirs.payloads('activity:created')).toEqual(
    (await member.get(`/api/issues/${issue.id}/timeline`)).map((entry) => ({ issue_id: issue.id, entry })),
  );

  const comment = await team.comment(issue, 'Hello');
  expect(await theirs.first('comment:created')).toMatchObject({
    comment: (await team.comments(issue))[0],
    issue_title: issue.title,
  });
  await team.owner.put(`/api/comments/${comment.id}`, { content: 'Hello again' });
  expect(await theirs.first('comment:updated')).toMatchObject({ comment: { content: 'Hello again' } });

  await team.owner.post(`/api/issues/${issue.id}/unsubscribe`);
  const subscriber = { issue_id: issue.id, user_type: 'member', user_id: team.owner.id };
  expect(await theirs.first('subscriber:removed')).toEqual(subscriber);
  expect(theirs.payloads('subscriber:added')).toEqual([{ ...subscriber, reason: 'creator' }]);
});

it('tells of what is put on an issue', async () => {
  const { team, theirs } = await watched();
  const { owner } = team;
  const issue = await team.issue();
  const [path, issue_id] = [`/api/issues/${issue.id}`, issue.id];
  const comment = await team.comment(issue, 'Hello');
  const label = await owner.post('/api/labels', { name: 'bug', color: '#ff0000' });
  const property = await owner.post('/api/properties', { name: 'Size', type: 'number' });
  await owner.post(`${path}/labels`, { label_id: label.id });
  expect(await theirs.first('issue_labels:changed')).toMatchObject({ issue_id, labels: [{ id: label.id }] });
  await owner.put(`${path}/metadata/pr`, { value: 7 });
  expect(await theirs.first('issue_metadata:changed')).toEqual({
    issue_id,
    issue_revision: (await owner.get(path)).revision,
    metadata: { pr: 7 },
  });
  await owner.put(`${path}/properties/${property.id}`, { value: 3 });
  expect(await theirs.first('issue_properties:changed')).toMatchObject({ properties: { [property.id]: 3 } });
  await request(owner.url)
    .post('/api/upload-file')
    .set(owner.headers)
    .field({ issue_id })
    .attach('file', Buffer.from('Log'), 'log.txt');
  expect(await theirs.first('issue_attachments:changed')).toEqual({ issue_id, issue_revision: expect.any(Number) });

  for (const [noun, subject, about] of [
    ['issue_reaction', path, { issue_id }],
    ['reaction', `/api/comments/${comment.id}`, { issue_id, comment_id: comment.id }],
  ] as const) {
    const reaction = await owner.post(`${subject}/reactions`, { emoji: '👍' });
    expect(await theirs.first(`${noun}:added`)).toEqual({
      ...about,
      reaction,
      issue_title: issue.title,
      issue_status: 'todo',
    });
    await owner.delete(`${subject}/reactions`, { emoji: '👍' });
    expect(await theirs.first(`${noun}:removed`)).toEqual({
      ...about,
      emoji: '👍',
      actor_type: 'member',
      actor_id: owner.id,
    });
  }
  await owner.post(`/api/comments/${comment.id}/resolve`);
  expect(await theirs.first('comment:resolved')).toMatchObject({
    comment: { id: comment.id, resolved_by_id: owner.id },
  });
  await team.comment(issue, 'One more thing', comment);
  expect(await theirs.first('comment:unresolved')).toMatchObject({ comment: { id: comment.id, resolved_at: null } });
});

it('tells of projects, labels, properties and statuses', async () => {
  const { team, theirs } = await watched();
  const { owner } = team;
  const project = await owner.post('/api/projects', { title: 'Launch' });
  expect(await theirs.first('project:created')).toEqual({ project });
  const resources = `/api/projects/${project.id}/resources`;
  const resource = await owner.post(resources, {
    resource_type: 'github_repo',
    resource_ref: { url: 'https://example.com/team/app.git' },
  });
  expect(await theirs.first('project_resource:created')).toEqual({ project_id: project.id, resource });
  const label = await owner.post('/api/labels', { name: 'bug', color: '#ff0000' });
  expect(await theirs.first('label:created')).toEqual({ label });
  const property = await owner.post('/api/properties', { name: 'Size', type: 'number' });
  expect(await theirs.first('property:created')).toEqual({ property });

  const status = await owner.post('/api/issue-statuses', {
    name: 'QA',
    key: 'qa',
    category: 'in_review',
    color: '#00ff00',
  });
  await owner.delete(`${resources}/${resource.id}`);
  await owner.delete(`/api/projects/${project.id}`);
  await owner.delete(`/api/labels/${label.id}`);
  await caughtUp(team, theirs);
  expect(theirs.events.slice(-5, -1)).toMatchObject([
    { type: 'issue_status:created', payload: { issue_status_id: status.id } },
    { type: 'project_resource:deleted', payload: { project_id: project.id, resource_id: resource.id } },
    { type: 'project:deleted', payload: { project_id: project.id } },
    { type: 'label:deleted', payload: { label_id: label.id } },
  ]);
});

it('follows a run', async () => {
  const { team, theirs } = await watched();
  const agent = await team.agent();
  const issue = await team.issueFor(agent);
  const task = await team.daemon.claim();
  expect(await theirs.first('agent:status')).toMatchObject({ agent: { id: agent.id, status: 'working' } });
  await team.daemon.report(task, 'wait-local-directory', { reason: 'busy' });
  await team.daemon.report(task, 'start');
  await team.daemon.report(task, 'progress', { summary: 'Halfway', step: 1, total: 2 });
  await team.daemon.fail(task);
  await caughtUp(team, theirs);

  const about = { task_id: task.id, agent_id: agent.id, issue_id: issue.id };
  expect(theirs.events.filter(({ type }) => type.startsWith('task:'))).toMatchObject([
    { type: 'task:queued', payload: { ...about, status: 'queued' } },
    { type: 'task:dispatch', payload: { ...about, runtime_id: team.daemon.runtimeId } },
    { type: 'task:waiting_local_directory', payload: { ...about, wait_reason: 'busy' } },
    { type: 'task:running', payload: about },
    { type: 'task:progress', payload: { ...about, summary: 'Halfway', step: 1, total: 2 } },
    { type: 'task:failed', payload: { ...about, failure_reason: 'agent_error.unknown', retry_pending: false } },
  ]);
  expect(theirs.payloads('agent:status').at(-1).agent.status).toBe('idle');
  expect(theirs.payloads('activity:created').map(({ entry }) => entry.action)).toContain('task_failed');
});

it("tells of changes to the workspace's configuration", async () => {
  const { team, theirs } = await watched();
  const { owner } = team;
  const agent = await team.agent();
  const squad = await team.squad(agent);
  const skill = await owner.post('/api/skills', { name: 'Review' });
  await owner.put(`/api/skills/${skill.id}`, { description: 'Reads diffs' });
  expect(await theirs.first('skill:updated')).toEqual({ skill: (await owner.get('/api/skills'))[0] });
  await owner.put(`/api/squads/${squad.id}`, { name: 'Crew' });
  expect(await theirs.first('squad:updated')).toEqual({ squad: await owner.get(`/api/squads/${squad.id}`) });
  const workspace = await owner.patch(`/api/workspaces/${team.id}`, { name: 'Renamed' });
  expect(await theirs.first('workspace:updated')).toEqual({ workspace });

  await owner.delete(`/api/skills/${skill.id}`);
  await owner.delete(`/api/squads/${squad.id}`);
  await owner.post(`/api/agents/${agent.id}/archive`);
  await owner.post(`/api/agents/${agent.id}/restore`);
  await team.daemon.goOffline();
  const joiner = await team.member();
  await caughtUp(team, theirs);
  expect(theirs.events.slice(-8, -1)).toMatchObject([
    { type: 'skill:deleted', payload: { skill_id: skill.id } },
    { type: 'squad:deleted', payload: { squad_id: squad.id } },
    { type: 'agent:archived', payload: { agent: { id: agent.id } } },
    { type: 'agent:restored', payload: { agent: { id: agent.id } } },
    { type: 'daemon:register', payload: { action: 'offline', runtime_id: team.daemon.runtimeId } },
    { type: 'invitation:accepted', payload: { member: { user_id: joiner.id } } },
    { type: 'member:added', payload: { member: { email: joiner.email } } },
  ]);
});

describe('what is not for everyone', () => {
  it('gives an inbox item, and what is done with it, only to its person', async () => {
    const { team, member, mine, theirs } = await watched();
    await team.issue(assignedTo(member, 'member'));
    await caughtUp(team, mine, theirs);
    expect(theirs.payloads('inbox:new')).toEqual([{ item: (await member.get('/api/inbox'))[0] }]);

    const [{ item }] = theirs.payloads('inbox:new');
    const actions = ['read', 'unread', 'archive', 'unarchive'].map((action) => `${item.id}/${action}`);
    for (const action of [...actions, 'mark-all-read', 'archive-all']) await member.post(`/api/inbox/${action}`);
    await caughtUp(team, mine, theirs);
    const inbox = ({ events }: Watcher) =>
      events.filter(({ type }) => type.startsWith('inbox:')).map(({ type }) => type.slice(6));
    expect(inbox(theirs)).toEqual(['new', 'read', 'unread', 'archived', 'unarchived', 'batch-read', 'batch-archived']);
    expect(theirs.payloads('inbox:read')).toEqual([
      { item_id: item.id, recipient_id: member.id, issue_id: item.issue_id },
    ]);
    expect(inbox(mine)).toEqual([]);
  });

  it('gives an invitation only to the invitee, in the workspace where they are', async () => {
    const [{ team, theirs }, elsewhere] = [await watched(), await world.team()];
    const invitee = await Watcher.of(elsewhere.owner);
    const invitation = await team.owner.post(`/api/workspaces/${team.id}/members`, { email: elsewhere.owner.email });
    expect(await invitee.first('invitation:created')).toEqual({ invitation });
    await team.owner.delete(`/api/workspaces/${team.id}/invitations/${invitation.id}`);
    expect(await invitee.first('invitation:revoked')).toMatchObject({ invitation_id: invitation.id });
    await caughtUp(team, theirs);
    expect(theirs.events.map(({ type }) => type)).toEqual(['skill:created']);
    expect(invitee.events).toEqual([]);
  });

  it('hides a private agent, its tasks and its transcript, and gives its secrets to nobody', async () => {
    const { team, mine, theirs } = await watched();
    const agent = await team.agent({ visibility: 'private', custom_env: { KEY: 'hush' }, mcp_config: { key: 'hush' } });
    await team.owner.put(`/api/agents/${agent.id}/env`, { custom_env: { KEY: 'hush again' } });
    await team.owner.post(`/api/workspaces/${team.id}/mcp-servers`, { name: 'docs', config: { command: 'hush' } });
    await team.issueFor(agent);
    const task = await team.daemon.begin();
    theirs.send('subscribe', { scope: 'task', id: task.id, after: 0 });
    expect(await theirs.first('subscribe_error')).toMatchObject({ error: 'This agent is private.' });
    await team.daemon.report(task, 'messages', { messages: [{ seq: 1, type: 'text', content: 'Thinking' }] });
    await team.daemon.complete(task);
    await caughtUp(team, mine, theirs);

    expect(theirs.frames.filter(({ type }) => /^(agent|task):/.test(type))).toEqual([]);
    expect(mine.payloads('task:message')).toHaveLength(1);
    expect(mine.payloads('agent:created')).toMatchObject([
      { agent: { has_custom_env: true, mcp_config_redacted: true } },
    ]);
    expect(JSON.stringify(mine.frames)).not.toContain('hush');
  });

  it("keeps a workspace's tasks from the sockets of another", async () => {
    const [team, other] = [await world.team(), await world.team()];
    await team.issueFor(await team.agent());
    const watcher = await Watcher.of(other.owner);
    watcher.send('subscribe', { scope: 'task', id: (await team.daemon.begin()).id, after: 0 });
    expect(await watcher.first('subscribe_error')).toMatchObject({ error: 'task not found' });
  });
});
