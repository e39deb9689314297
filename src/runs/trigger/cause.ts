import type { Author, Recorded } from '../../platform/events/event.js';
import { clip } from '../../platform/text.js';
import type { Instant } from '../../platform/time.js';
import type { IssueFacts } from '../../tracker/issues/issue.js';
import type { Route } from './route.js';
import type { Work } from './slots.js';

const SUMMARY_CHARACTERS = 200;

export type CauseKind =
  'comment' | 'comment_edit' | 'comment_returned' | 'issue_created' | 'issue_changed' | 'rerun' | 'failed_delegation';

export interface CauseComment {
  id: string;
  thread_id: string;
  summary: string;
  /** When its text was written. */
  written_at: Instant;
}

/** Something that happened and may start runs, with the route that the rules gave it. */
export interface Cause {
  kind: CauseKind;
  eventId: string;
  occurredAt: Instant;
  /** Whose authority it carries. */
  author: Author;
  issueId: string;
  issue: IssueFacts;
  route: Route;
  comment?: CauseComment | undefined;
  handoffNote?: string | undefined;
  /** Agents that its author asked to skip. */
  skip?: string[] | undefined;
  /** What a rerun takes over from the task that it repeats. */
  repeats?: Partial<Work>;
}

export const summaryOf = (content: string): string =>
  clip(
    clip(content, 2 * SUMMARY_CHARACTERS)
      .replace(/\s+/g, ' ')
      .trim(),
    SUMMARY_CHARACTERS,
  );

export const originOf = (event: Recorded): Pick<Cause, 'eventId' | 'occurredAt' | 'author' | 'issueId'> => ({
  eventId: event.id,
  occurredAt: event.occurred_at,
  author: event,
  issueId: event.stream_id,
});
