// Repeats one stretch of history, by copying its rows with new ids and earlier times. Since the product wrote those
// rows, the copies are as complete as real ones, and `multica admin replay --verify` accepts them.
import pg from 'pg';
import { forEach } from '../lib/measure.js';
import { COPY_MARK, ISSUES_PER_STRETCH } from './history.js';

/** The first six digits of a version 7 id count these. */
const STRETCH_MS = 2 ** 24;
const VERSION_7 = /[0-9a-f]{8}-[0-9a-f]{4}-7[0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12}/g;

const TABLES = `events search_texts inbox_items comments task_messages issues activities subscriptions reactions
  agent_task_queue task_usage trigger_decisions wakeup_rules chats chat_messages autopilot_runs autopilot_deliveries`;

const numbered = (number: string) => `(${number})::int + copy * ${ISSUES_PER_STRETCH}`;
const placed = (position: string) => `(${position})::float8 - copy * ${ISSUES_PER_STRETCH}`;
const marked = (text: string) => `replace(${text}, '${COPY_MARK}', c.mark)`;

/** The columns that need more than new ids and times. `age` is 0 for the newest copy. */
const SPECIAL = {
  'issues.number': numbered('t.number'),
  'issues.position': placed('t.position'),
  'issues.title_key': `left(translate(encode(sha256(convert_to(t.workspace_id || ${marked('t.title')}, 'UTF8')), 'base64'), '+/', '-_'), 22)`,
  'events.payload': `CASE t.type WHEN 'issue:created' THEN jsonb_set(jsonb_set(${marked('t.payload')}::jsonb,
      '{issue,number}', to_jsonb(${numbered(`t.payload::jsonb #>> '{issue,number}'`)})),
      '{issue,position}', to_jsonb(${placed(`t.payload::jsonb #>> '{issue,position}'`)}))
    ELSE ${marked('t.payload')}::jsonb END`,
  // People read their inbox within a day, and never archive it.
  'inbox_items.read': 'age > 4',
  'chat_messages.unread': 't.unread AND age = 0',
};

async function inSession(url: string, work: (query) => Promise<void>) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    await client.query(`SET session_replication_role = replica; SET maintenance_work_mem = '1GB'; SET jit = off`);
    await work(async (text, ...values) => (await client.query(text, values)).rows);
  } finally {
    await client.end();
  }
}

async function multiplyTable(query, table: string, { copies, firstId, from, to }) {
  const columns = await query(
    `SELECT attname AS name, format_type(atttypid, atttypmod) AS type FROM pg_attribute
     WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped AND attidentity = '' AND attgenerated = ''`,
    table,
  );
  const isOfStretch = table === 'events' ? `id > '${firstId}'` : 'true';
  const rows = await query(`
    WITH gone AS (DELETE FROM ${table} WHERE ${isOfStretch} RETURNING *)
    SELECT ${columns.map(({ name }) => `"${name}"::text`).join()} FROM gone ${table === 'events' ? 'ORDER BY position' : ''}`);
  const model = JSON.parse(
    JSON.stringify(rows).replace(VERSION_7, (id) => (id > firstId ? COPY_MARK + id.slice(6) : id)),
  );
  const varies = (name: string) => model.some((row) => row[name]?.includes(COPY_MARK));
  await query(
    `CREATE TEMP TABLE model AS SELECT ${columns.map(({ name, type }) => `(r ->> '${name}')::${varies(name) ? 'text' : type} AS "${name}"`).join()}
     FROM json_array_elements($1) r`,
    JSON.stringify(model),
  );

  // The stretch took seconds to make, and is slowed down to fill its hours.
  const pace = STRETCH_MS / (to - from + 1000);
  const [start, end] = [from, to].map((ms) => `to_timestamp(${ms / 1000})`);
  const valueOf = ({ name, type }) =>
    SPECIAL[`${table}.${name}`] ??
    (type.startsWith('timestamp')
      ? `${end} + (CASE WHEN t."${name}" > ${end} THEN ${end} ELSE t."${name}" END - ${start}) * ${pace} - (age + 1) * interval '${STRETCH_MS} ms'`
      : `${varies(name) ? marked(`t."${name}"`) : `t."${name}"`}::${type}`);
  const indexes = await query(
    `SELECT indexrelid::regclass AS name, pg_get_indexdef(indexrelid) AS definition FROM pg_index
     WHERE indrelid = $1::regclass AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid)`,
    table,
  );
  for (const { name } of indexes) await query(`DROP INDEX ${name}`);
  await query(`
    INSERT INTO ${table} (${columns.map(({ name }) => `"${name}"`).join()}) SELECT t.*
    FROM (SELECT copy, ${copies - 1} - copy AS age, lpad(to_hex(${Math.floor(from / STRETCH_MS) - copies} + copy), 6, '0') AS mark
          FROM generate_series(0, ${copies - 1}) copy OFFSET 0) c,
         LATERAL (SELECT ${columns.map(valueOf).join()} FROM model t OFFSET 0) t`);
  for (const { definition } of indexes) await query(definition);
}

/** The stretch is all that was made after `firstId`, between the times `from` and `to`. The server must be stopped. */
export async function multiply(url: string, stretch: { copies: number; firstId: string; from: number; to: number }) {
  await forEach(TABLES.split(/\s+/), 2, (table) => inSession(url, (query) => multiplyTable(query, table, stretch)));
  await inSession(url, async (query) => {
    await query('TRUNCATE event_sequence');
    await query(`
      INSERT INTO event_sequence (workspace_id, seq, position)
      SELECT workspace_id, row_number() OVER (PARTITION BY workspace_id ORDER BY position), position FROM events`);
    await query(
      'UPDATE event_counters c SET last_seq = (SELECT max(seq) FROM event_sequence WHERE workspace_id = c.workspace_id)',
    );
    await query('UPDATE issue_counters SET last_number = last_number * $1', stretch.copies);
    await query('UPDATE labels SET usage_count = usage_count * $1', stretch.copies);
  });
}
