import { groupBy } from '../../platform/collections.js';
import { jsonb, raw, sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import type { Draft, Recorded } from '../../platform/events/event.js';
import type { Projection, Projector } from '../../platform/events/projectors.js';
import type { Instant } from '../../platform/time.js';
import { titleKey, type Issue } from './issue.js';

export const issueFrom = (event: Draft<'issue:created'> & { occurred_at: Instant }): Issue => ({
  ...event.payload.issue,
  metadata: {},
  properties: {},
  id: event.stream_id,
  workspace_id: event.workspace_id,
  creator_type: event.actor_type as Issue['creator_type'],
  creator_id: event.actor_id!,
  revision: 1,
  created_at: event.occurred_at,
  updated_at: event.occurred_at,
  last_activity_at: event.occurred_at,
});

function insertIssues(tx: Tx, events: Recorded<'issue:created'>[]): void {
  const rows = events.map((event) => ({
    ...issueFrom(event),
    title_key: titleKey(event.workspace_id, event.payload.issue.title),
    source_task_id: event.task_id,
  }));
  tx.send(
    sql`INSERT INTO issues (${WRITTEN}) SELECT ${WRITTEN} FROM jsonb_populate_recordset(NULL::issues, ${jsonb(rows)})`,
  );
}

const CHANGEABLE = raw(`title, title_key, description, status, status_category, priority, assignee_type, assignee_id,
  parent_issue_id, project_id, position, stage, start_date, due_date, label_ids, metadata, properties`);
const WRITTEN = sql`${CHANGEABLE}, id, workspace_id, number, creator_type, creator_id, source_task_id, revision,
  created_at, updated_at, last_activity_at`;

function changeIssue(tx: Tx, { stream_id, occurred_at }: Recorded, changes: object): void {
  tx.send(sql`
    UPDATE issues i SET
      (${CHANGEABLE}) = (SELECT ${CHANGEABLE} FROM jsonb_populate_record(i, ${jsonb(changes)})),
      revision = revision + 1, updated_at = ${occurred_at}, last_activity_at = ${occurred_at}
    WHERE id = ${stream_id}`);
}

function updateIssues(tx: Tx, events: Recorded<'issue:updated'>[]): void {
  for (const event of events) {
    const { changes } = event.payload;
    changeIssue(tx, event, { ...changes, title_key: changes.title && titleKey(event.workspace_id, changes.title) });
  }
}

/** For the events whose payload is the new value of one column. */
function replaceColumn(tx: Tx, events: Recorded[]): void {
  for (const event of events) changeIssue(tx, event, event.payload);
}

function touchIssues(tx: Tx, events: Recorded[]): void {
  const touches = [...groupBy(events, (event) => event.stream_id)];
  const ids = sql`${touches.map(([id]) => id)}::uuid[]`;
  const time = sql`(${touches.map(([, all]) => all.at(-1)!.occurred_at)}::timestamptz[])[array_position(${ids}, id)]`;
  tx.send(sql`
    UPDATE issues SET revision = revision + (${touches.map(([, all]) => all.length)}::int[])[array_position(${ids}, id)],
                      updated_at = ${time}, last_activity_at = ${time}
    WHERE id = ANY(${ids})`);
}

/** For the projectors of what belongs to an issue. */
export const deleteWithIssue =
  (table: string): Projection<'issue:deleted'> =>
  (tx, events) =>
    tx.send(sql`DELETE FROM ${raw(table)} WHERE issue_id = ANY(${events.map((event) => event.stream_id)}::uuid[])`);

function deleteIssues(tx: Tx, events: Recorded<'issue:deleted'>[]): void {
  tx.send(sql`DELETE FROM issues WHERE id = ANY(${events.map((event) => event.stream_id)}::uuid[])`);
}

export const issueProjector: Projector = {
  tables: ['issues'],
  on: {
    'issue:created': insertIssues,
    'issue:updated': updateIssues,
    'issue:deleted': deleteIssues,
    'issue_labels:changed': replaceColumn,
    'issue_metadata:changed': replaceColumn,
    'issue_properties:changed': replaceColumn,
    'issue_attachments:changed': touchIssues,
  },
  onEvenIfErased: { 'comment:created': touchIssues, 'comment:updated': touchIssues, 'comment:deleted': touchIssues },
};
