import { expect, it } from '@jest/globals';
import { eventually } from '../support/scratch.js';
import { ServerProcess } from '../support/server-process.js';
import { mention, useWorld } from '../support/world.js';

const world = useWorld({ expectsErrors: true });

it('has Postgres end any transaction that a node leaves idle for 30 seconds', async () => {
  const team = await world.team();
  await world.sql(`
    CREATE FUNCTION tell() RETURNS trigger LANGUAGE plpgsql AS
      $$BEGIN NEW.title = current_setting('idle_in_transaction_session_timeout'); RETURN NEW; END$$;
    CREATE TRIGGER tell BEFORE INSERT ON inbox_items FOR EACH ROW EXECUTE FUNCTION tell()`);
  await team.comment(await team.issue(), 'Hello.', undefined, await team.member());
  await world.sql('DROP FUNCTION tell CASCADE');
  expect(await team.owner.get('/api/inbox')).toMatchObject([{ title: '30s' }]);
});

it("relays a frozen node's events on another after the operator's own limit, and once only", async () => {
  const team = await world.team();
  const [agent, issue] = [await team.agent(), await team.issue()];
  const limit = encodeURIComponent('-c idle_in_transaction_session_timeout=1s');
  const frozen = await ServerProcess.start(`${world.databaseUrl}&options=${limit}`);
  await world.server.stop();

  const release = await world.holdRelay(team.id);
  const owner = Object.assign(team.owner.with({}), { url: frozen.url });
  const writing = team.comment(issue, mention(agent), undefined, owner);
  await eventually(async () => expect(await world.sql('SELECT FROM outbox')).not.toEqual([]));
  const waiters = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`;
  await eventually(async () => expect(await world.sql(waiters)).toHaveLength(1));
  process.kill(frozen.pid, 'SIGSTOP');
  try {
    await release();
    await world.server.launch();
    await eventually(async () => expect(await team.tasks(issue)).toHaveLength(1), 20_000);
  } finally {
    process.kill(frozen.pid, 'SIGCONT');
  }

  await writing;
  await team.comment(issue, mention(agent), undefined, owner);
  expect(await team.tasks(issue)).toHaveLength(2);
  expect((await frozen.stop()).exitCode).toBe(0);
});
