import type { Tx } from '../../platform/database/tx.js';
import type { Draft } from '../../platform/events/event.js';
import { clip, codeBlock } from '../../platform/text.js';
import { findCommentHead } from '../../tracker/comments/comment-queries.js';
import { commentCreated, type NewComment } from '../../tracker/comments/comment.js';
import type { LockedTask } from '../queue/task-queries.js';
import { byRun } from '../queue/task.events.js';
import { replyParentOf } from '../queue/wakeup-task.js';

const MAX_FALLBACK_CHARACTERS = 8000;

/** What stands on the issue for a run that finished without commenting. `output` is already redacted. */
export function fallbackComment(output: string, taskId: string, publicUrl = ''): NewComment {
  const text = output.trim();
  if (!text) return { type: 'system', content: 'The run ended without a reply.' };
  const start = clip(text, MAX_FALLBACK_CHARACTERS);
  if (start === text) return { content: text };

  const paragraphs = start.slice(0, Math.max(0, start.lastIndexOf('\n\n'))).trimEnd() || start;
  const fences = paragraphs.match(/^(```|~~~)/gm) ?? [];
  const closed = fences.length % 2 === 0 ? paragraphs : `${paragraphs}\n${fences.at(-1)}`;
  return {
    content: `${closed}\n\nThe reply goes on in [the run's transcript](${publicUrl}/api/tasks/${taskId}/messages).`,
  };
}

export const failureComment = (reason: string, error: string): NewComment => ({
  type: 'system',
  content: `The run failed (${reason}).${error ? `\n\n${codeBlock(error)}` : ''}`,
});

/** The agent's comment, under the one that started the run. */
export async function closingComment(tx: Tx, { task, issue }: LockedTask, comment: NewComment): Promise<Draft[]> {
  if (!issue) return [];
  return [commentCreated(byRun(task), issue, { ...comment, parent: await findCommentHead(tx, replyParentOf(task)) })];
}
