import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it } from '@jest/globals';
import { upload } from '../../support/upload.js';
import { Watcher } from '../../support/watcher.js';
import { assignedTo, mention, useWorld, type Team } from '../../support/world.js';
import { factTypes, sceneIn } from './scene.js';

const world = useWorld();
let team: Team, member;

beforeAll(async () => {
  team = await world.team();
  member = await team.member();
});

describe('saving', () => {
  let s;
  beforeAll(async () => (s = await sceneIn(team)));
  const [id, comments] = [randomUUID(), { event_types: ['comment.created'] }];
  const field = (condition) => ({ condition: { type: 'issue_field', ...condition } });

  it.each([
    [{ kind: 'cron', cron_expression: '61 * * * *' }, 'cron_expression has a wrong minute'],
    [{ kind: 'cron', cron_expression: '0 0 31 2 *' }, 'cron_expression'],
    [{ kind: 'cron' }, 'cron_expression is required'],
    [{ kind: 'cron', cron_expression: '0 9 * * *', timezone: 'Mars/Olympus' }, 'timezone must be'],
    [{ kind: 'every', interval_seconds: 59 }, 'interval_seconds must be'],
    [{ kind: 'every', interval_seconds: 60, mode: 'once' }, 'mode must be continuous'],
    [{ kind: 'every', interval_seconds: 60, ...comments }, 'event_types is for a rule of kind event'],
    [{ kind: 'every', interval_seconds: 60, expires_in_seconds: 60, on_timeout: 'wake' }, 'on_timeout can be wake'],
    [{ kind: 'at' }, 'at or after_seconds is required'],
    [{ kind: 'at', after_seconds: 366 * 86_400 }, 'after_seconds must be'],
    [{ kind: 'at', at: '2020-01-01T00:00:00Z' }, 'at must be in the future'],
    [{ kind: 'at', at: '2099-01-01T00:00:00Z', after_seconds: 5 }, 'after_seconds cannot'],
    [{ kind: 'at', after_seconds: 5, expires_in_seconds: 60 }, 'expires_in_seconds is not for an at rule'],
    [{}, 'event_types or condition is required'],
    [{ event_types: ['issue.deleted'] }, 'event_types has "issue.deleted"'],
    [{ ...comments, instruction: '界'.repeat(4001) }, 'instruction must be text of 1 to 12,000 bytes'],
    [{ ...comments, agent_id: null }, 'agent_id is required'],
    [{ ...comments, max_fires: 3 }, 'max_fires is only'],
    [{ ...comments, on_timeout: 'wake' }, 'on_timeout needs a deadline'],
    [{ ...comments, filter_actor: id }, 'filter_actor is not a field'],
    [{ ...comments, filter_task_id: id }, 'filter_task_id is only for task events'],
    [{ ...comments, filter_actor_id: id }, 'filter_actor_type and filter_actor_id'],
    [{ ...comments, filter_actor_type: 'member', filter_actor_id: id }, 'filter_actor_id is not a member'],
    [{ ...comments, parent_comment_id: id }, 'parent_comment_id is not a comment'],
    [{ event_types: ['task.failed'], filter_actor_type: 'agent', filter_actor_id: id }, 'filter_actor_type is not for'],
    [{ event_types: ['task.failed'], filter_agent_id: id }, 'filter_agent_id is not an agent'],
    [{ event_types: ['task.failed'], filter_task_id: id }, 'filter_task_id is not a run'],
    [{ ...comments, condition: { type: 'children_done' } }, 'event_types cannot be given together'],
    [{ condition: { type: 'children_done', stages: 1 } }, 'condition.stages is not a field'],
    [{ condition: { type: 'children_done', state: 'done' } }, 'condition.state is not part'],
    [{ condition: { type: 'pull_request' } }, 'condition.type must be one of'],
    [{ condition: { type: 'other_issue', issue_id: id } }, 'condition.issue_id is not another issue'],
    [field({ field: 'status', value: 'shipped' }), 'condition.value must be one of'],
    [field({ field: 'label' }), 'condition.label_id is required'],
    [field({ field: 'label', label_id: id }), 'condition.label_id is not a label'],
    [field({ field: 'property', property_id: id, value: 1 }), 'condition.property_id is not a property'],
  ])('refuses case %#, naming the field', async (fields, text) => {
    expect(await team.owner.refusal('post', s.path, s.input(fields))).toMatchObject({
      status: 400,
      error: expect.stringContaining(text),
    });
  });

  it('needs the right to start the agent, which an admin does not have either', async () => {
    const { path, input, onComment } = await sceneIn(team, { visibility: 'private' });
    const [admin, rule] = [await team.member('admin'), await onComment()];
    expect((await member.refusal('post', path, input(comments))).status).toBe(403);
    expect((await admin.refusal('post', `${path}/${rule.id}/trigger`)).status).toBe(403);
    expect(await member.get(path)).toMatchObject([{ agent_name: '', can_manage: false }]);
    expect((await admin.post(`${path}/${rule.id}/disable`)).state).toBe('disabled');
  });

  it('stops at 32 enabled rules on an issue and 1,000 in a workspace', async () => {
    const own = await world.team();
    const { onComment, path, input } = await sceneIn(own);
    const rules = await Promise.all(Array.from({ length: 32 }, () => onComment({}, own.owner)));
    const full = { status: 400, code: 'wakeup_capacity_exceeded' };
    expect(await own.owner.refusal('post', path, input(comments))).toMatchObject(full);
    await own.owner.put(`${path}/${rules[0].id}`, input(comments));

    await world.sql(
      `INSERT INTO wakeup_rules SELECT (jsonb_populate_record(w, jsonb_build_object('id', gen_random_uuid()))).*
       FROM wakeup_rules w, generate_series(1, 968) WHERE id = $1`,
      rules[0].id,
    );
    const elsewhere = `/api/issues/${(await own.issue()).id}/wakeups`;
    expect(await own.owner.refusal('post', elsewhere, input(comments))).toMatchObject(full);
    await own.owner.post(`${path}/${rules[0].id}/disable`);
    await own.owner.post(elsewhere, input(comments));
    await own.owner.delete(`/api/workspaces/${own.id}`);
    expect(await world.sql('SELECT FROM wakeup_rules WHERE workspace_id = $1', own.id)).toEqual([]);
  });
});

describe('an event rule', () => {
  it('fires once, for the filtered actor, as its principal, with ids and no text', async () => {
    const s = await sceneIn(team);
    const watcher = await Watcher.of(member);
    const question = await team.comment(s.issue, 'Which one?');
    const rule = await s.onComment({
      filter_actor_type: 'member',
      filter_actor_id: member.id,
      parent_comment_id: question.id,
    });
    await team.comment(s.issue, 'Not from them.');
    expect(await s.statuses()).toEqual([]);
    const answer = await team.comment(s.issue, 'The secret one.', undefined, member);
    await team.comment(s.issue, 'And more.', undefined, member);

    const run = await s.work(async ({ api }) => {
      const refusal = await api.refusal('post', `/api/issues/${s.issue.id}/comments`, { content: 'Top level.' });
      expect(refusal).toMatchObject({ status: 409, parent_id: question.id });
    });
    expect(run.wakeup).toMatchObject({
      id: rule.id,
      instruction: 'Look again.',
      parent_comment_id: question.id,
      facts: [{ type: 'comment.created', comment_id: answer.id, actor_id: member.id }],
    });
    expect(JSON.stringify(run.wakeup)).not.toContain('secret');
    expect(run.attribution).toMatchObject({
      source: 'trigger_owner',
      originator: { id: team.owner.id },
      evidence: { kind: 'wakeup', ref_id: rule.id },
    });
    expect((await team.comments(s.issue)).at(-1)).toMatchObject({ content: 'Done.', parent_id: question.id });
    expect(await s.read(rule)).toMatchObject({ state: 'ended', fire_count: 1, last_task_status: 'completed' });
    expect(await team.owner.get(`${s.path}/${rule.id}/runs`)).toMatchObject([
      { id: run.id, triggers: ['comment.created'], commented: true },
    ]);
    expect(await s.timeline()).toEqual(['created', 'triggered queued']);
    const { decisions } = await team.owner.get(`/api/issues/${s.issue.id}/why`);
    expect(decisions.find(({ cause }) => cause === 'wakeup').targets).toMatchObject([{ task_id: run.id }]);
    expect(await watcher.first('wakeup:changed')).toEqual({ issue_id: s.issue.id, wakeup_id: rule.id });
    watcher.socket.close();
  });

  it('knows each change by its name, and adds them to its one queued task', async () => {
    const s = await sceneIn(team);
    const on = `/api/issues/${s.issue.id}`;
    const [label, project, property, parent] = await Promise.all([
      team.owner.post('/api/labels', { name: 'ready', color: '#00ff00' }),
      team.owner.post('/api/projects', { title: 'Apollo' }),
      team.owner.post('/api/properties', { name: 'Size', type: 'number' }),
      team.issue(),
    ]);
    let comment, file;
    const steps = {
      'issue.updated': () => team.update(s.issue, { title: 'Renamed' }),
      'issue.status_changed': () => team.update(s.issue, { status: 'blocked' }),
      'issue.assignee_changed': () => team.update(s.issue, assignedTo(member, 'member')),
      'issue.parent_changed': () => team.update(s.issue, { parent_issue_id: parent.id }),
      'issue.project_changed': () => team.update(s.issue, { project_id: project.id }),
      'issue.labels_changed': () => team.owner.post(`${on}/labels`, { label_id: label.id }),
      'issue.properties_changed': () => team.owner.put(`${on}/properties/${property.id}`, { value: 3 }),
      'issue.metadata_changed': () => team.owner.put(`${on}/metadata/pr`, { value: 3 }),
      'comment.created': async () => (comment = `/api/comments/${(await team.comment(s.issue, 'One.')).id}`),
      'comment.updated': () => team.owner.put(comment, { content: 'Two.' }),
      'comment.resolved': () => team.owner.post(`${comment}/resolve`),
      'comment.unresolved': () => team.owner.delete(`${comment}/resolve`),
      'reaction.added': () => team.owner.post(`${comment}/reactions`, { emoji: '👍' }),
      'reaction.removed': () => team.owner.delete(`${comment}/reactions`, { emoji: '👍' }),
      'comment.deleted': () => team.owner.delete(comment),
      'attachment.attached': async () => (file = await upload(team.owner, 'a.txt', 'a', { issue_id: s.issue.id })),
      'attachment.detached': () => team.owner.delete(`/api/attachments/${file.id}`),
    };
    const rule = await s.save({ event_types: Object.keys(steps), mode: 'continuous' });
    for (const step of Object.values(steps)) await step();
    expect(await s.statuses()).toEqual(['queued']);
    expect(factTypes((await s.daemon.claim()).wakeup)).toEqual(Object.keys(steps));
    expect(await s.read(rule)).toMatchObject({ fire_count: 1, max_fires: 20 });
  });

  it('does not see what happened before it was saved, even if that is relayed later', async () => {
    const s = await sceneIn(team);
    const release = await world.holdRelay(team.id);
    const stored = (table: string) => world.sql(`SELECT FROM ${table} WHERE issue_id = $1`, s.issue.id);
    const writes = [team.comment(s.issue, 'Before.')];
    while ((await stored('comments')).length === 0);
    writes.push(s.onComment());
    while ((await stored('wakeup_rules')).length === 0);
    await release();
    await Promise.all(writes);
    expect(await s.statuses()).toEqual([]);
  });

  it('keeps facts that come after the claim for one later task, and leaves out the oldest of too many', async () => {
    const s = await sceneIn(team);
    await s.onComment({ mode: 'continuous', instruction: 'x'.repeat(12_000) });
    await team.comment(s.issue, 'First.');
    const first = await s.daemon.claim();
    await Promise.all(Array.from({ length: 129 }, () => team.comment(s.issue, 'More.')));
    const last = await team.comment(s.issue, 'Last.');
    expect(await s.statuses()).toEqual(['dispatched']);
    await s.daemon.report(first, 'start');
    await s.daemon.complete(first);
    const { facts, facts_omitted } = (await s.daemon.claim()).wakeup;
    expect([facts.length + facts_omitted, facts_omitted > 0, facts.at(-1).comment_id]).toEqual([130, true, last.id]);
    expect(JSON.stringify(facts).length).toBeLessThan(28_002);
  });

  it("is not woken or used up by its agent's own actions", async () => {
    const s = await sceneIn(team);
    await team.comment(s.issue, mention(s.agent));
    let rule;
    await s.work(async ({ api }) => {
      rule = await api.post(s.path, { kind: 'event', event_types: ['comment.created'], instruction: 'Go on.' });
    });
    expect(await s.read(rule)).toMatchObject({ state: 'active', created_by: team.owner.id, created_by_agent: true });
    expect([await s.statuses(), await s.timeline()]).toEqual([['completed'], ['created', 'triggered acknowledged']]);
  });

  it('fires for a run that had already ended when it was saved, and once', async () => {
    const [s, other] = [await sceneIn(team), await team.worker()];
    await team.comment(s.issue, mention(other));
    const run = await other.daemon.begin();
    const watching = { event_types: ['task.completed'], filter_task_id: run.id, mode: 'continuous' };
    const [early] = await Promise.all([s.save(watching), other.daemon.complete(run)]);
    await s.work();
    const [late, never] = [await s.save(watching), await s.save({ ...watching, event_types: ['task.failed'] })];
    expect((await s.work()).wakeup).toMatchObject({
      id: late.id,
      facts: [{ type: 'task.completed', task_id: run.id }],
    });
    const counts = await Promise.all([early, late, never].map(async (rule) => (await s.read(rule)).fire_count));
    expect(counts).toEqual([1, 1, 0]);
  });

  it('reaches a daemon that knows only the handoff note', async () => {
    const [{ issue, onComment }, worker] = [await sceneIn(team), await team.worker()];
    await onComment({ agent_id: worker.id });
    const comment = await team.comment(issue, 'Now.');
    const claim = await worker.daemon.claim();
    expect([claim.wakeup, claim.handoff_note]).toEqual([
      undefined,
      expect.stringMatching(`^Look again[^]*${comment.id}`),
    ]);
  });
});

describe('a condition', () => {
  it('fires when it comes to hold, and again only after it has not held', async () => {
    const s = await sceneIn(team);
    const rule = await s.save({
      mode: 'continuous',
      condition: { type: 'issue_field', field: 'status', value: 'blocked' },
    });
    for (const status of ['in_progress', 'blocked']) await team.update(s.issue, { status });
    await s.work();
    await team.update(s.issue, { priority: 'high' });
    expect(await s.statuses()).toEqual(['completed']);
    for (const status of ['todo', 'blocked']) await team.update(s.issue, { status });
    expect([await s.statuses(), (await s.read(rule)).fire_count]).toEqual([['completed', 'queued'], 2]);
  });

  it('can be about an assignee, a label, a property, a stage or another issue, and may already hold', async () => {
    const s = await sceneIn(team);
    const on = `/api/issues/${s.issue.id}`;
    const [label, property, other, child] = await Promise.all([
      team.owner.post('/api/labels', { name: 'go', color: '#00ff00' }),
      team.owner.post('/api/properties', { name: 'Approved', type: 'checkbox' }),
      team.issue(),
      team.issue({ parent_issue_id: s.issue.id, stage: 2 }),
      team.issue({ parent_issue_id: s.issue.id, stage: 1 }),
    ]);
    const type = 'issue_field';
    for (const [condition, meet] of [
      [
        { type, field: 'assignee', ...assignedTo(member, 'member') },
        () => team.update(s.issue, assignedTo(member, 'member')),
      ],
      [{ type, field: 'label', label_id: label.id }, () => team.owner.post(`${on}/labels`, { label_id: label.id })],
      [
        { type, field: 'property', property_id: property.id, value: true },
        () => team.owner.put(`${on}/properties/${property.id}`, { value: true }),
      ],
      [{ type: 'children_done', stage: 2 }, () => team.update(child, { status: 'done' })],
      [{ type: 'other_issue', issue_id: other.id, state: 'ended' }, () => team.update(other, { status: 'cancelled' })],
    ]) {
      const rule = await s.save({ condition });
      expect(await s.daemon.claim()).toBeUndefined();
      await meet();
      expect((await s.work()).wakeup.id).toBe(rule.id);
      const already = await s.save({ condition });
      expect((await s.work()).wakeup.id).toBe(already.id);
    }
  });

  it('is disabled when the issue that it waits for is deleted', async () => {
    const [s, other] = [await sceneIn(team), await team.issue()];
    const rule = await s.save({ condition: { type: 'other_issue', issue_id: other.id } });
    await team.owner.delete(`/api/issues/${other.id}`);
    expect(await s.read(rule)).toMatchObject({ state: 'disabled', last_error: expect.stringContaining('deleted') });
  });
});

describe('a rule that changes after its task was queued', () => {
  const CHANGES = {
    replaced: (s, rule) => team.owner.put(`${s.path}/${rule.id}`, s.input({ event_types: ['reaction.added'] })),
    disabled: (s, rule) => team.owner.post(`${s.path}/${rule.id}/disable`),
    deleted: (s, rule) => team.owner.delete(`${s.path}/${rule.id}`),
    'closed with its issue': (s) => team.update(s.issue, { status: 'done' }),
  };

  it.each(Object.keys(CHANGES))('never runs that task, nor a retry or rerun, once %s', async (change) => {
    const queued = await sceneIn(team);
    const rule = await queued.onComment();
    await team.comment(queued.issue, 'Now.');
    await CHANGES[change](queued, rule);
    expect([await queued.statuses(), await queued.daemon.claim()]).toEqual([['cancelled'], undefined]);

    const running = await sceneIn(team);
    const second = await running.onComment({ mode: 'continuous' });
    await team.comment(running.issue, 'Now.');
    const run = await running.daemon.begin();
    await CHANGES[change](running, second);
    await running.daemon.fail(run, 'timeout');
    expect([await running.daemon.claim(), await running.statuses()]).toEqual([undefined, ['failed', 'cancelled']]);
    const rerun = await team.owner.refusal('post', `/api/issues/${running.issue.id}/rerun`, { task_id: run.id });
    expect(rerun).toMatchObject({ status: 400, error: expect.stringContaining('has since changed') });
  });

  it('is not revived by reopening its issue', async () => {
    const s = await sceneIn(team);
    const rule = await s.onComment();
    await team.update(s.issue, { status: 'cancelled' });
    expect((await team.owner.refusal('post', s.path, s.input({ kind: 'at', after_seconds: 5 }))).status).toBe(400);
    await team.update(s.issue, { status: 'todo' });
    await team.comment(s.issue, 'Anyone?');
    expect([(await s.read(rule)).state, await s.statuses()]).toEqual(['disabled', []]);
  });

  it('does not run for a principal who has lost the right, and is disabled at its next firing', async () => {
    const s = await sceneIn(team);
    const rule = await s.onComment({ mode: 'continuous' }, member);
    await team.comment(s.issue, 'Now.');
    await team.owner.put(`/api/agents/${s.agent.id}`, { visibility: 'private' });
    expect([await s.daemon.claim(), await s.statuses()]).toEqual([undefined, ['cancelled']]);
    await team.comment(s.issue, 'Again.');
    expect(await s.read(rule)).toMatchObject({ state: 'disabled', last_error: expect.stringContaining('not open') });
  });

  it('is disabled once its principal has left', async () => {
    const [s, leaver] = [await sceneIn(team), await team.member()];
    const rule = await s.onComment({}, leaver);
    await leaver.post(`/api/workspaces/${team.id}/leave`);
    await team.comment(s.issue, 'Now.');
    expect([await s.statuses(), (await s.read(rule)).last_error]).toEqual([[], expect.stringContaining('no longer')]);
  });

  it("keeps its task when only the instruction changes, which then has no more rights than the editor's", async () => {
    const s = await sceneIn(team);
    const rule = await s.onComment({}, member);
    await team.comment(s.issue, 'Now.');
    const edit = { instruction: 'New words.', expected_instruction: 'Look again.', revision: 1 };
    await team.owner.patch(`${s.path}/${rule.id}/instruction`, edit);
    expect((await team.owner.refusal('patch', `${s.path}/${rule.id}/instruction`, edit)).status).toBe(409);
    expect(await s.daemon.claim()).toMatchObject({
      wakeup: { instruction: 'New words.' },
      accountable_user_ids: [member.id, team.owner.id],
    });
  });

  it('is armed again only on request, at the right revision, after its run', async () => {
    const s = await sceneIn(team);
    const rule = await s.onComment({}, member);
    await team.comment(s.issue, 'Now.');
    const enable = (body) => team.owner.refusal('post', `${s.path}/${rule.id}/enable`, body);
    expect((await enable({ revision: 1, rearm: true })).status).toBe(409);
    await s.work();
    expect([(await enable({ revision: 1 })).status, (await enable({ revision: 2, rearm: true })).status]).toEqual([
      400, 409,
    ]);
    expect(await enable({ revision: 1, rearm: true })).toMatchObject({
      state: 'active',
      revision: 2,
      fire_count: 0,
      created_by: team.owner.id,
    });
  });
});

describe("a rule's task", () => {
  it('is retried and rerun with its facts, beside the assignment and untouched by comment edits', async () => {
    const s = await sceneIn(team);
    const root = await team.comment(s.issue, 'Root.');
    await s.onComment({ parent_comment_id: root.id });
    const comment = await team.comment(s.issue, 'Now.');
    await team.owner.put(`/api/comments/${comment.id}`, { content: 'Edited.' });
    const first = await s.daemon.begin();
    await s.daemon.fail(first, 'timeout');
    await team.owner.delete(`/api/comments/${root.id}`);
    const retry = await s.work(({ api }) => team.comment(s.issue, 'At the top, then.', undefined, api));
    expect(retry.wakeup).toEqual({ ...first.wakeup, parent_comment_id: undefined });

    await team.update(s.issue, assignedTo(s.agent));
    await member.post(`/api/issues/${s.issue.id}/rerun`, { task_id: retry.id });
    expect((await s.work()).wakeup).toBeUndefined();
    expect(await s.work()).toMatchObject({ wakeup: retry.wakeup, attribution: { originator: { id: member.id } } });
  });

  it("rides on the agent's waiting task for the same person, and counts once that starts", async () => {
    const s = await sceneIn(team);
    const [rule, others] = [await s.onComment(), await s.onComment({}, member)];
    await team.comment(s.issue, mention(s.agent));
    expect([await s.statuses(), (await s.read(rule)).fire_count]).toEqual([['queued', 'queued'], 0]);
    const run = await s.work();
    expect(run.joined_wakeups).toMatchObject([{ id: rule.id, facts: [{ type: 'comment.created' }] }]);
    expect(await s.read(rule)).toMatchObject({ fire_count: 1, last_task_id: run.id });
    expect(await s.timeline()).toContain('triggered merged');
    expect((await s.work()).wakeup.id).toBe(others.id);
  });

  it('goes on to the retry of the task that it rode on', async () => {
    const s = await sceneIn(team);
    const rule = await s.onComment();
    await team.comment(s.issue, mention(s.agent));
    const first = await s.daemon.begin();
    await world.settled();
    await s.daemon.fail(first, 'runtime_recovery');
    expect((await s.work()).joined_wakeups).toMatchObject([{ id: rule.id, instruction: 'Look again.' }]);
    expect([await s.statuses(), (await s.read(rule)).fire_count]).toEqual([['failed', 'completed'], 1]);
  });

  it('is made after all if the task that it rode on never starts', async () => {
    const s = await sceneIn(team);
    const rule = await s.onComment();
    const comment = await team.comment(s.issue, mention(s.agent));
    await team.owner.delete(`/api/comments/${comment.id}`);
    await world.settled();
    expect((await s.work()).wakeup).toMatchObject({ id: rule.id, facts: [{ comment_id: comment.id }] });
  });
});

describe('runaway protection', () => {
  it('lets the last run of max_fires go ahead', async () => {
    const s = await sceneIn(team);
    const rule = await s.onComment({ mode: 'continuous', max_fires: 1 });
    await team.comment(s.issue, 'One.');
    await s.work(async ({ api }) => {
      expect((await api.refusal('post', `${s.path}/${rule.id}/enable`, { revision: 1 })).status).toBe(403);
    });
    await team.comment(s.issue, 'Two.');
    expect([await s.statuses(), (await s.timeline()).at(-1)]).toEqual([['completed'], 'paused max_fires']);
  });

  it('does not start a 13th run in an hour, unless a person fires the rule', async () => {
    const s = await sceneIn(team);
    const rule = await s.onComment({ mode: 'continuous' });
    for (let n = 1; n <= 13; n++) {
      await team.comment(s.issue, 'Again.');
      if (n <= 12) await s.work();
    }
    expect([await s.daemon.claim(), (await s.read(rule)).paused_reason]).toEqual([undefined, 'rate']);
    await team.owner.post(`${s.path}/${rule.id}/trigger`);
    expect(factTypes((await s.work()).wakeup)).toEqual(['wakeup.manual']);
  });

  async function pingPong(own: Team) {
    const [a, b] = [await sceneIn(own), await sceneIn(own)];
    await a.onComment({ mode: 'continuous' }, own.owner);
    await a.onComment(
      { mode: 'continuous', agent_id: b.agent.id, filter_actor_type: 'agent', filter_actor_id: a.agent.id },
      own.owner,
    );
    await own.comment(a.issue, 'Go.');
    const depths = [];
    for (let turn = 0; (await a.statuses()).includes('queued'); turn++)
      depths.push((await [a, b][turn % 2].work()).attribution.chain_depth);
    return [depths, (await a.timeline()).filter((entry) => entry.startsWith('paused'))];
  }

  it('pauses a rule that would go round a third time', async () => {
    expect(await pingPong(team)).toEqual([[0, 1, 2, 3], ['paused loop']]);
  });

  it("obeys the workspace's limit on chains", async () => {
    const own = await world.team();
    await own.owner.patch(`/api/workspaces/${own.id}`, { settings: { chain_max_depth: 1 } });
    expect(await pingPong(own)).toEqual([[0, 1], ['paused loop']]);
  });
});

it("lists a workspace's rules by scope, kind, agent and words", async () => {
  const own = await world.team();
  const s = await sceneIn(own);
  const [ended, timer] = [
    await s.onComment({}, own.owner),
    await s.save({ kind: 'every', interval_seconds: 600, instruction: '100% sure' }, own.owner),
  ];
  await own.comment(s.issue, 'Now.');
  const ids = async (query: string) => (await own.owner.get(`/api/issue-wakeups?${query}`)).items.map(({ id }) => id);
  expect(await own.owner.get('/api/issue-wakeups?scope=ended')).toMatchObject({
    items: [
      { id: ended.id, issue_identifier: s.issue.identifier, active_runs: 1, runs_7d: 1, task: { status: 'queued' } },
    ],
    total: 1,
    counts: { all: 2, active: 1, ended: 1, paused: 0, disabled: 0 },
    agents: [{ id: s.agent.id, name: s.agent.name }],
  });
  expect(
    await Promise.all(
      ['', 'scope=all&kind=event', 'scope=all&search=0%25+S', 'scope=all&offset=1', 'source=agent'].map(ids),
    ),
  ).toEqual([[timer.id], [ended.id], [timer.id], [ended.id], []]);
  expect((await own.owner.refusal('get', '/api/issue-wakeups?limit=101')).status).toBe(400);
  await own.owner.delete(`/api/issues/${s.issue.id}`);
  expect(await ids('scope=all')).toEqual([]);
});

describe('closed sub-issues', () => {
  async function family(stages: (number | null)[], fields = {}, own = team) {
    const s = await sceneIn(own);
    await own.update(s.issue, { ...assignedTo(s.agent), suppress_run: true, ...fields });
    const children = [];
    for (const stage of stages) children.push(await own.issue({ parent_issue_id: s.issue.id, stage }));
    const set = (n: number, status: string, author = own.owner) => own.update(children[n], { status }, author);
    return { ...s, children, set, settings: `/api/issues/${s.issue.id}/child-done` };
  }

  it("wake the parent's agent when all are done or cancelled, for whoever made the parent", async () => {
    const s = await family([null, null]);
    await s.set(0, 'done', member);
    await s.set(1, 'in_review', member);
    expect(await s.statuses()).toEqual([]);
    await s.set(1, 'cancelled', member);
    expect(await s.work()).toMatchObject({
      attribution: { source: 'direct_human', originator: { id: team.owner.id } },
      wakeup: {
        kind: 'child_done',
        instruction: expect.stringContaining('backlog'),
        facts: [{ all_closed: true, stages: [{ total: 2, closed: 2, cancelled: 1 }] }],
      },
    });
    expect((await team.owner.get(`/api/issues/${s.issue.id}`)).status).toBe('todo');
  });

  it('wake it after each stage that another waits for, and once more at the end', async () => {
    const s = await family([1, 2, 3, null]);
    const firedBy = async (n: number, status = 'done') => {
      await s.set(n, status);
      if (!(await s.statuses()).includes('queued')) return 'nothing';
      return (await s.work()).wakeup.facts[0].next_stage ?? 'end';
    };
    const seen = [await firedBy(1), await firedBy(0), await firedBy(2), await firedBy(2, 'todo'), await firedBy(2)];
    expect([...seen, await firedBy(3)]).toEqual(['nothing', 3, 'nothing', 'nothing', 'nothing', 'end']);
  });

  it('wake it once for a batch, and again after a reopening, a removal or a deletion', async () => {
    const s = await family([null, null, null]);
    const issue_ids = s.children.map(({ id }) => id);
    await team.owner.post('/api/issues/batch-update', { issue_ids, updates: { status: 'done' } });
    await s.work();
    for (const [n, end] of [
      () => s.set(0, 'done'),
      () => team.update(s.children[1], { parent_issue_id: null }),
      () => team.owner.delete(`/api/issues/${issue_ids[2]}`),
    ].entries()) {
      await s.set(n, 'todo');
      await end();
      await s.work();
    }
    expect(await s.statuses()).toEqual(Array(4).fill('completed'));
  });

  it('are held by a parent in the backlog, and ignored by a closed one', async () => {
    const [held, closed] = [await family([null], { status: 'backlog' }), await family([null], { status: 'done' })];
    await Promise.all([held.set(0, 'done'), closed.set(0, 'done')]);
    await team.update(closed.issue, { status: 'todo' });
    expect([await held.statuses(), await closed.statuses()]).toEqual([[], []]);
    await team.update(held.issue, { status: 'todo' });
    expect((await held.work()).joined_wakeups).toMatchObject([{ kind: 'child_done' }]);
    await closed.set(0, 'todo');
    await closed.set(0, 'done');
    expect(await closed.statuses()).toEqual(['queued']);
  });

  it('tell a member, or only the timeline', async () => {
    const told = await family([null], assignedTo(member, 'member'));
    const nobody = await family([null], { assignee_type: null, assignee_id: null });
    await Promise.all([told.set(0, 'done'), nobody.set(0, 'done')]);
    await world.settled();
    expect((await member.get('/api/inbox')).filter(({ type }) => type === 'children_done')).toMatchObject([
      { issue_id: told.issue.id },
    ]);
    expect([await told.timeline(), await nobody.timeline()]).toEqual([['triggered notified'], ['triggered no_target']]);
  });

  it('start no run if the agent closed them from the parent, but do if it did so from the sub-issue', async () => {
    const s = await family([1, 2]);
    await team.comment(s.issue, 'Close the first.');
    await s.work(({ api }) => s.set(0, 'done', api));
    expect([await s.statuses(), await s.timeline()]).toEqual([['completed'], ['triggered acknowledged']]);
    await team.update(s.children[1], assignedTo(s.agent), member);
    const { id } = await s.work(({ api }) => s.set(1, 'done', api));
    expect((await s.work()).attribution).toMatchObject({ originator: { id: team.owner.id }, chain_id: id });
  });

  it('follow the workspace and then the issue, and switching on does not fire for the past', async () => {
    const own = await world.team();
    const [plain, chosen] = [await family([null], {}, own), await family([null], {}, own)];
    await plain.set(0, 'done');
    await own.owner.patch('/api/child-done', { enabled: false, instruction: 'Wrap up.' });
    expect(await plain.statuses()).toEqual(['cancelled']);
    for (const status of ['todo', 'done']) await plain.set(0, status);

    expect(await own.owner.patch(chosen.settings, { enabled: true })).toMatchObject({
      enabled: true,
      instruction: 'Wrap up.',
    });
    await chosen.set(0, 'done');
    await own.owner.patch(chosen.settings, { instruction: 'Ship it.' });
    expect((await chosen.work()).wakeup.instruction).toBe('Ship it.');

    await own.owner.patch('/api/child-done', { enabled: true });
    await own.update(plain.children[0], { stage: 1 });
    expect([await plain.statuses(), await own.owner.get(plain.path)]).toEqual([['cancelled'], []]);
  });

  it("run for an autopilot's people on its issue, and for the agent's owner once the creator has left", async () => {
    const own = await world.team();
    const [s, maker] = [await sceneIn(own), await own.member()];
    const closeChildOf = async ({ id }) => own.update(await own.issue({ parent_issue_id: id }), { status: 'done' });
    const autopilot = await maker.post('/api/autopilots', {
      title: 'Audit',
      assignee_id: s.agent.id,
      execution_mode: 'create_issue',
    });
    await maker.post(`/api/autopilots/${autopilot.id}/trigger`);
    await closeChildOf({ id: (await s.work()).issue_id });
    expect((await s.work()).attribution).toMatchObject({ initiator: { id: maker.id }, originator: { id: maker.id } });

    const [first, second] = [
      await own.issueFor(s.agent, { suppress_run: true }, maker),
      await own.issueFor(s.agent, { suppress_run: true }, maker),
    ];
    await maker.post(`/api/workspaces/${own.id}/leave`);
    await closeChildOf(first);
    expect((await s.work()).attribution).toMatchObject({ source: 'owner_fallback', initiator: { id: own.owner.id } });
    await own.owner.patch(`/api/workspaces/${own.id}`, { settings: { forbid_owner_fallback: true } });
    await closeChildOf(second);
    expect((await own.owner.get(`/api/issues/${second.id}/child-done`)).last_error).toContain(
      'no person stands behind',
    );
  });

  it('pause after 12 runs in an hour, until a person switches them on', async () => {
    const s = await family([null]);
    for (let n = 1; n <= 13; n++) {
      for (const status of ['todo', 'done']) await s.set(0, status);
      if (n <= 12) await s.work();
    }
    expect(await team.owner.get(s.settings)).toMatchObject({ enabled: false, paused_reason: 'rate', fire_count: 12 });
    expect(await member.patch(s.settings, { enabled: true })).toMatchObject({ enabled: true, paused_reason: null });
    expect(await s.daemon.claim()).toBeUndefined();
  });
});
