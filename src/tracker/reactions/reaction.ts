import { sql, type Sql } from '../../platform/database/sql.js';
import { wholeSeconds } from '../../platform/time.js';
import type { ReactionDto } from './reaction.dto.js';

export interface Reaction extends Omit<ReactionDto, 'comment_id'> {
  issue_id: string;
  /** The issue itself, or one of its comments. */
  subject_id: string;
}

/** A column: the subject's reactions as JSON, or null. */
export const reactionsTo = (issueId: Sql, subjectId: Sql): Sql => sql`(
  SELECT json_agg(r ORDER BY r.created_at, r.id) FROM reactions r WHERE r.issue_id = ${issueId} AND r.subject_id = ${subjectId})`;

export const reactionView = ({ issue_id, subject_id, ...reaction }: Reaction): ReactionDto => ({
  ...reaction,
  ...(subject_id === issue_id ? { issue_id } : { comment_id: subject_id }),
  created_at: wholeSeconds(reaction.created_at),
});
