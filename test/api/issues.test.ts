import { randomUUID } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { useWorld } from '../support/world.js';

const world = useWorld();

describe('creating issues', () => {
  it('needs only a title, and puts each new issue at the top of its column', async () => {
    const team = await world.team();
    const first = await team.issue({ title: ' Fix login ' });
    expect(first).toMatchObject({
      identifier: 'ACME-1',
      title: 'Fix login',
      status: 'todo',
      priority: 'none',
      position: -1,
      revision: 1,
      creator_id: team.owner.id,
    });
    expect(await team.issue()).toMatchObject({ number: 2, position: -2 });
    expect(await team.issue({ status: 'backlog' })).toMatchObject({ number: 3, position: -1 });
    expect(await team.owner.get('/api/issues/acme-1')).toEqual(first);
  });

  it('numbers concurrent issues without gaps, and lets only one of several equal titles in', async () => {
    const team = await world.team();
    const titles = Array.from({ length: 40 }, (_, i) =>
      i % 4 === 0 ? ['Same  title', 'same TITLE'][(i / 4) % 2] : `Other ${i}`,
    );
    const keyed = (i: number) => team.owner.with(i % 3 === 0 ? { 'idempotency-key': `key-${i}` } : {});
    const answers = await Promise.all(titles.map((title, i) => keyed(i).send('post', '/api/issues', { title })));
    const numbers = answers.filter(({ status }) => status === 201).map(({ body }) => body.number);
    expect(numbers.sort((a, b) => a - b)).toEqual(Array.from({ length: 31 }, (_, i) => i + 1));
    expect(answers.filter(({ status }) => status === 409).map(({ body }) => body.code)).toEqual(
      Array(9).fill('active_duplicate_issue'),
    );
  });

  it('allows an equal title on request, under another parent, or once the first is closed', async () => {
    const team = await world.team();
    const first = await team.issue({ title: 'Twin' });
    expect(await team.owner.refusal('post', '/api/issues', { title: 'twin' })).toMatchObject({
      status: 409,
      issue: { id: first.id },
    });
    await team.issue({ title: 'Twin', parent_issue_id: first.id });
    await team.issue({ title: 'Twin', allow_duplicate: true, status: 'done' });
    await team.owner.put(`/api/issues/${first.id}`, { status: 'done' });
    expect((await team.issue({ title: 'Twin' })).number).toBe(4);
  });

  it("treats another workspace's things as nothing", async () => {
    const [team, other] = [await world.team(), await world.team()];
    const [issue, agent] = [await other.issue(), await other.agent()];
    expect(await team.owner.refusal('get', `/api/issues/${issue.id}`)).toMatchObject({ status: 404 });
    for (const fields of [
      { parent_issue_id: issue.id },
      { assignee_type: 'agent', assignee_id: agent.id },
      { assignee_type: 'member', assignee_id: other.owner.id },
      { assignee_type: 'agent' },
      { assignee_id: team.owner.id },
    ]) {
      expect(await team.owner.refusal('post', '/api/issues', { title: 'X', ...fields })).toMatchObject({ status: 400 });
    }
  });
});

describe('updating issues', () => {
  it('keeps what is absent, clears what is null, and raises the revision only on a change', async () => {
    const team = await world.team();
    const issue = await team.issue({
      description: 'Text',
      due_date: '2027-03-01',
      assignee_type: 'member',
      assignee_id: team.owner.id,
    });
    const path = `/api/issues/${issue.id}`;
    expect(await team.owner.put(path, { title: issue.title, description: null })).toEqual(issue);
    const updated = await team.owner.put(path, {
      priority: 'high',
      due_date: '',
      assignee_type: null,
      assignee_id: null,
    });
    expect(updated).toMatchObject({
      description: 'Text',
      priority: 'high',
      due_date: null,
      assignee_id: null,
      revision: 2,
    });
    expect(await team.owner.get(path)).toEqual(updated);
    expect(await team.owner.refusal('put', path, { title: 'Late', expected_revision: 1 })).toMatchObject({
      status: 409,
      code: 'revision_conflict',
      actual_revision: 2,
    });
  });

  it('never makes an issue its own ancestor, even through concurrent moves', async () => {
    const team = await world.team();
    const top = await team.issue();
    const leaf = await team.issue({ parent_issue_id: (await team.issue({ parent_issue_id: top.id })).id });
    const move = (issue, parent) => team.owner.send('put', `/api/issues/${issue.id}`, { parent_issue_id: parent.id });
    expect([(await move(top, leaf)).status, (await move(top, top)).status]).toEqual([400, 400]);
    const [a, b] = [await team.issue(), await team.issue()];
    expect((await Promise.all([move(a, b), move(b, a)])).map(({ status }) => status).sort((x, y) => x - y)).toEqual([
      200, 400,
    ]);
  });
});

describe('listing issues', () => {
  it('filters and pages, counting all matches and reporting the limit that was applied', async () => {
    const team = await world.team();
    for (const status of ['todo', 'todo', 'todo', 'done']) await team.issue({ status });
    const page = await team.owner.get('/api/issues?status=todo&limit=2&offset=1');
    expect([page.issues.map((issue) => issue.number), page.total]).toEqual([[2, 1], 3]);
    expect(await team.owner.get('/api/issues?limit=5000&offset=junk')).toMatchObject({
      total: 4,
      limit: 100,
      offset: 0,
    });
    expect((await team.owner.get(`/api/issues?assignee_id=${randomUUID()}`)).total).toBe(0);
  });
});
