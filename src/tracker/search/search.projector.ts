import { jsonb, sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import type { Recorded } from '../../platform/events/event.js';
import type { Projector } from '../../platform/events/projectors.js';
import { folded } from '../../platform/text.js';
import { deleteWithComments } from '../comments/comment.projector.js';
import { deleteWithIssue } from '../issues/issue.projector.js';

type Written = Recorded<'issue:created' | 'issue:updated' | 'comment:created' | 'comment:updated'>;

function textsIn(event: Written): { subject_id: string; source: string; text: string | null | undefined }[] {
  if (event.type === 'comment:created' || event.type === 'comment:updated')
    return [{ subject_id: event.payload.comment_id, source: 'comment', text: event.payload.content }];
  const fields = event.type === 'issue:created' ? event.payload.issue : event.payload.changes;
  return (['title', 'description'] as const).map((source) => ({
    subject_id: event.stream_id,
    source,
    text: fields[source],
  }));
}

function saveTexts(tx: Tx, events: Written[]): void {
  // One statement cannot change a row twice, so only the last text of each counts.
  const rows = new Map<string, object>();
  for (const event of events) {
    for (const { text, ...key } of textsIn(event)) {
      if (typeof text === 'string')
        rows.set(key.subject_id + key.source, {
          ...key,
          issue_id: event.stream_id,
          workspace_id: event.workspace_id,
          text: folded(text),
        });
    }
  }
  if (rows.size === 0) return;
  tx.send(sql`
    INSERT INTO search_texts SELECT * FROM jsonb_populate_recordset(NULL::search_texts, ${jsonb([...rows.values()])})
    ON CONFLICT (issue_id, subject_id, source) DO UPDATE SET text = excluded.text`);
}

export const searchProjector: Projector = {
  tables: ['search_texts'],
  on: {
    'issue:created': saveTexts,
    'issue:updated': saveTexts,
    'comment:created': saveTexts,
    'comment:updated': saveTexts,
    'comment:deleted': deleteWithComments('search_texts'),
    'issue:deleted': deleteWithIssue('search_texts'),
  },
};
