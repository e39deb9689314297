import { describe, expect, it } from '@jest/globals';
import { eventually } from '../support/scratch.js';
import { mention, useWorld } from '../support/world.js';

const world = useWorld({ expectsErrors: true });

describe('the relay', () => {
  it("numbers a workspace's events without gaps, in the order of each issue", async () => {
    const team = await world.team();
    const issues = await Promise.all([1, 2, 3].map(() => team.issue()));
    await Promise.all(Array.from({ length: 60 }, (_, i) => team.comment(issues[i % 3], `Comment ${i}`)));
    await world.settled();
    const events = await world.sql(
      `SELECT seq::int, stream_id, payload ->> 'comment_id' AS comment_id FROM events e LEFT JOIN event_sequence USING (position, workspace_id)
       WHERE workspace_id = $1 ORDER BY seq`,
      team.id,
    );
    expect(events.map((event) => event.seq)).toEqual(events.map((_, i) => i + 1));
    const inSeqOrder = events
      .filter((event) => event.stream_id === issues[0].id)
      .flatMap((event) => event.comment_id ?? []);
    expect(inSeqOrder).toEqual((await team.comments(issues[0])).map((comment) => comment.id));
  });

  it('does not skip an event whose commit is slow', async () => {
    const team = await world.team();
    const [agent, slow, quick] = [await team.agent(), await team.issue(), await team.issue()];
    // The slow comment is held after it has taken its place in the log, until the lock below is let go.
    await world.sql(`CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(7); RETURN NEW; END';
                     CREATE TRIGGER stall AFTER INSERT ON outbox FOR EACH ROW WHEN (NEW.stream_id = '${slow.id}') EXECUTE FUNCTION stall()`);
    const holder = await world.db.connect();
    await holder.query('SELECT pg_advisory_lock(7)');
    const stalled = team.comment(slow, mention(agent));
    await eventually(async () =>
      expect(await world.sql(`SELECT FROM pg_locks WHERE objid = 7 AND NOT granted`)).toHaveLength(1),
    );
    expect((await team.comment(quick, mention(agent))).trigger_outcomes).toMatchObject([{ status: 'queued' }]);
    await holder.query('SELECT pg_advisory_unlock(7)');
    holder.release();
    expect((await stalled).trigger_outcomes).toMatchObject([{ status: 'queued' }]);
  });

  it('lets a write succeed after two seconds without it, and catches up later', async () => {
    const team = await world.team();
    const [agent, issue] = [await team.agent(), await team.issue()];
    const release = await world.holdRelay(team.id);
    expect((await team.comment(issue, mention(agent))).trigger_outcomes).toMatchObject([
      { status: 'deferred', reason_code: 'relay_pending' },
    ]);
    await release();
    await world.settled();
    expect(await team.tasks(issue)).toHaveLength(1);
  });

  it('parks an event that keeps failing, holds back only its issue, and takes it up again on request', async () => {
    const team = await world.team();
    const [agent, member, broken, healthy] = [
      await team.agent(),
      await team.member(),
      await team.issue(),
      await team.issue(),
    ];
    await world.sql(`ALTER TABLE agent_task_queue ADD CONSTRAINT sabotage CHECK (trigger_summary NOT LIKE '%poison%')`);

    const release = await world.holdRelay(team.id);
    await team.comment(broken, `${mention(agent)} poison`, undefined, member);
    await Promise.all([team.comment(broken, mention(agent)), team.comment(healthy, mention(agent))]);
    await release();
    const report = await eventually(async () => {
      const { exitCode, stdout } = await world.server.admin('outbox', '--output', 'json');
      expect(exitCode).toBe(1);
      return JSON.parse(stdout);
    });
    expect(report).toMatchObject({
      pending: 1,
      parked: [{ type: 'comment:created', stream_id: broken.id, last_error: expect.stringContaining('sabotage') }],
    });
    expect([
      (await team.tasks(broken)).length,
      (await team.tasks(healthy)).length,
      await team.owner.get('/api/inbox'),
    ]).toEqual([0, 1, []]);

    await world.sql('ALTER TABLE agent_task_queue DROP CONSTRAINT sabotage');
    await world.server.admin('outbox', '--retry');
    await world.settled();
    expect([(await team.tasks(broken)).length, (await team.owner.get('/api/inbox')).length]).toEqual([2, 1]);
    expect(await world.server.admin('outbox')).toMatchObject({ exitCode: 0, stdout: '0 pending, 0 parked' });
  });

  it('carries on when every connection to Postgres is cut', async () => {
    const team = await world.team();
    const [agent, issue] = [await team.agent(), await team.issue()];
    await world.sql(
      'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()',
    );
    const keyed = team.owner.with({ 'idempotency-key': 'after the cut' });
    await eventually(() => team.comment(issue, mention(agent), undefined, keyed));
    await world.settled();
    expect(await team.tasks(issue)).toHaveLength(1);
  });
});

describe('replay --verify', () => {
  it('reports a row that its events do not explain, and wakes nobody', async () => {
    const team = await world.team();
    const issue = await team.issueFor(await team.agent(), { title: 'True title' });
    await world.settled();
    const counts = () =>
      world.sql('SELECT (SELECT count(*) FROM events) AS events, (SELECT count(*) FROM agent_task_queue) AS tasks');
    const before = await counts();

    await world.sql(`UPDATE issues SET title = 'Tampered' WHERE id = $1`, issue.id);
    const { exitCode, stdout } = await world.server.admin('replay', '--verify');
    await world.sql(`UPDATE issues SET title = 'True title' WHERE id = $1`, issue.id);
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(/issues, live only: .*Tampered/);
    expect(stdout).toMatch(/issues, rebuilt only: .*True title/);
    expect(await counts()).toEqual(before);
  });
});
