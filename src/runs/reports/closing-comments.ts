import { clip, codeBlock } from '../../platform/text.js';
import type { NewComment } from '../../tracker/comments/comment.js';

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
