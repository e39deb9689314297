import { groupBy } from '../../platform/collections.js';
import type { Comment } from './comment.js';

export interface Folding {
  thread_resolved?: true;
  folded_count?: number;
}

/** Reduces each resolved thread to its root and, if a reply is marked, that reply. The threads must be whole. */
export function fold<T extends Comment>(comments: T[]): (T & Folding)[] {
  const threads = groupBy(comments, (comment) => comment.thread_id);
  const marks = new Map(comments.filter((comment) => comment.resolved_at).map((mark) => [mark.thread_id, mark]));
  return comments.flatMap((comment) => {
    const mark = marks.get(comment.thread_id);
    if (!mark) return comment;
    if (comment.parent_id) return comment === mark ? comment : [];
    return {
      ...comment,
      thread_resolved: true,
      folded_count: threads.get(comment.id)!.length - (comment === mark ? 1 : 2),
    };
  });
}
