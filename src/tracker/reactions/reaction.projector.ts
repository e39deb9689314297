import { jsonb, sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import type { Recorded } from '../../platform/events/event.js';
import type { Projector } from '../../platform/events/projectors.js';
import { deleteWithComments } from '../comments/comment.projector.js';
import { deleteWithIssue } from '../issues/issue.projector.js';
import type { Reaction } from './reaction.js';

type Added = Recorded<'reaction:added' | 'issue_reaction:added'>;
type Removed = Recorded<'reaction:removed' | 'issue_reaction:removed'>;

const subjectOf = ({ payload, stream_id }: Added | Removed): string =>
  'comment_id' in payload ? payload.comment_id : stream_id;

export const reactionFrom = (event: Added): Reaction => ({
  id: event.id,
  issue_id: event.stream_id,
  subject_id: subjectOf(event),
  actor_type: event.actor_type as Reaction['actor_type'],
  actor_id: event.actor_id!,
  emoji: event.payload.emoji,
  created_at: event.occurred_at,
});

function addReactions(tx: Tx, events: Added[]): void {
  tx.send(
    sql`INSERT INTO reactions SELECT * FROM jsonb_populate_recordset(NULL::reactions, ${jsonb(events.map(reactionFrom))})`,
  );
}

function removeReactions(tx: Tx, events: Removed[]): void {
  for (const event of events) {
    tx.send(sql`
      DELETE FROM reactions
      WHERE (issue_id, subject_id, actor_id, emoji) = (${event.stream_id}, ${subjectOf(event)}, ${event.actor_id}, ${event.payload.emoji})`);
  }
}

export const reactionProjector: Projector = {
  tables: ['reactions'],
  on: {
    'reaction:added': addReactions,
    'issue_reaction:added': addReactions,
    'reaction:removed': removeReactions,
    'issue_reaction:removed': removeReactions,
    'comment:deleted': deleteWithComments('reactions'),
    'issue:deleted': deleteWithIssue('reactions'),
  },
};
