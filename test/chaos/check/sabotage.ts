// Shows that each check can fail. The product has no switch for this: a trigger in its database breaks it.
import type { Team } from '../load/team.js';
import { Writer } from '../load/writer.js';
import { comes, PATIENCE_MS } from '../patience.js';
import type { Stack } from '../stack/stack.js';
import { violationsOf, type CHECKS } from './checks.js';
import { observe, settle } from './observe.js';

interface Sabotage {
  check: keyof typeof CHECKS;
  what: string;
  /** When the trigger fires, and what it does then. */
  on: string;
  does: string;
  provoke: (writer: Writer, issue, stack: Stack) => Promise<unknown>;
  expected: RegExp;
}

const insertCopy = (table: string, ...newIds: string[]) => `
  IF pg_trigger_depth() = 1 THEN
    ${newIds.map((column) => `NEW.${column} = gen_random_uuid();`).join(' ')} INSERT INTO ${table} SELECT (NEW).*;
  END IF`;

const note = (writer: Writer, issue) => writer.comment(issue, '/note');
const mention = (writer: Writer, issue) => writer.mention(issue, writer.team.standIns[0]);

async function run(writer: Writer, issue) {
  await mention(writer, issue);
  await settle(writer);
}

const losingResponseTo =
  (route: RegExp, provoke) =>
  (writer: Writer, issue, { front }: Stack) =>
    Promise.all([front.loseAnswer((link) => route.test(link.request), PATIENCE_MS), provoke(writer, issue)]);

/** In this order, none spoils the check of a later one. */
const SABOTAGES: Sabotage[] = [
  {
    check: 'replay',
    what: 'a projection differs from its event',
    on: 'BEFORE INSERT ON issues',
    does: `NEW.priority = 'urgent'`,
    provoke: (writer) => writer.issue(),
    expected: /issues/,
  },
  {
    check: 'writes',
    what: 'an acknowledged edit is not stored',
    on: 'BEFORE UPDATE ON issues',
    does: 'NEW.description = OLD.description',
    provoke: (writer, issue) => writer.edit(issue),
    expected: /^edit .* 0 times/,
  },
  {
    check: 'writes',
    what: 'idempotency keys are forgotten, and a response is lost',
    on: 'BEFORE INSERT ON idempotency_keys',
    does: 'DELETE FROM idempotency_keys WHERE caller_id = NEW.caller_id AND key = NEW.key',
    provoke: losingResponseTo(/^POST \S+\/comments /, note),
    expected: /^comment .* 2 times/,
  },
  {
    check: 'triggers',
    what: 'a mention queues nothing',
    on: 'BEFORE INSERT ON agent_task_queue',
    does: 'RETURN NULL',
    provoke: mention,
    expected: /neither ran nor visibly failed/,
  },
  {
    check: 'inbox',
    what: 'people are told twice',
    on: 'AFTER INSERT ON inbox_items',
    does: insertCopy('inbox_items', 'id', 'event_id'),
    provoke: note,
    expected: /new_comment .* 2 times/,
  },
  {
    check: 'events',
    what: 'an event gets no place in the feed',
    on: 'BEFORE INSERT ON event_sequence',
    does: 'RETURN NULL',
    provoke: note,
    expected: /feed.* 0 times/,
  },
  {
    check: 'events',
    what: 'a webhook delivery is not stored',
    on: 'BEFORE INSERT ON webhook_deliveries',
    does: 'RETURN NULL',
    provoke: (writer, issue) => writer.team.audience.subscribe().then(() => note(writer, issue)),
    expected: /no webhook/,
  },
  {
    check: 'closingComments',
    what: 'the fallback comment is posted twice',
    on: `AFTER INSERT ON comments`,
    does: `IF NEW.author_type = 'agent' THEN ${insertCopy('comments', 'id')}; END IF`,
    provoke: run,
    expected: /"Finished." .* 2 times/,
  },
  {
    check: 'transcripts',
    what: 'the server numbers lines itself, and a response is lost',
    on: 'BEFORE INSERT ON task_messages',
    does: 'NEW.seq = (SELECT count(*) + 1 FROM task_messages WHERE task_id = NEW.task_id)',
    provoke: losingResponseTo(/^POST \/api\/daemon\S+\/messages /, run),
    expected: /Heard.* 2 times/,
  },
  {
    check: 'service',
    what: 'a write fails',
    on: 'BEFORE INSERT ON comments',
    does: `RAISE 'sabotage'`,
    provoke: note,
    expected: /answered 500/,
  },
  {
    check: 'stuck',
    what: 'a run that completes stays running',
    on: 'BEFORE UPDATE ON agent_task_queue',
    does: `IF NEW.status = 'completed' THEN NEW.status = 'running'; END IF`,
    async provoke(writer, issue) {
      await mention(writer, issue);
      await comes(async () => (await writer.team.owner.get(`/api/issues/${issue.id}/comments`)).length === 2);
    },
    expected: /is still running/,
  },
];

/** Returns the sabotages that went unnoticed. The stack must have passed every check before. */
export async function sabotageEachCheck(stack: Stack, team: Team, say: (line: string) => void) {
  const unnoticed: string[] = [];
  for (const { check, what, on, does, provoke, expected } of SABOTAGES) {
    const ledger = new Writer(team);
    const issue = await ledger.issue();
    await stack.postgres.sql(`
      CREATE FUNCTION sabotage() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN ${does}; RETURN NEW; END$$;
      CREATE TRIGGER sabotage ${on} FOR EACH ROW EXECUTE FUNCTION sabotage()`);
    await ledger.attempt(() => provoke(ledger, issue, stack));
    await comes(async () => (await stack.postgres.sql('SELECT FROM outbox')).length === 0);
    // The delivery of an event that got no place would be waited for in vain.
    await stack.postgres.sql(`DROP FUNCTION sabotage CASCADE; DELETE FROM webhook_deliveries WHERE status = 'pending'`);

    const violations = await violationsOf(check, { ledger, stack, seen: await observe(ledger) });
    const report = violations.find((violation) => expected.test(violation));
    say(`When ${what}, "${check}" says: ${report?.slice(0, 160) ?? 'nothing of it'}`);
    if (!report)
      unnoticed.push(`"${check}" did not notice that ${what}. ${[...violations, ...ledger.errors].join('; ')}`);
  }
  return unnoticed;
}
