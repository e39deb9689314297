import { Injectable } from '@nestjs/common';
import { authorOf, identityOf, type Actor } from '../../access/auth/caller.js';
import { sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { Commands } from '../../platform/events/commands.js';
import { draft, type Recorded } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { lockComment } from '../comments/comment-queries.js';
import type { News } from '../inbox/notice.js';
import { NotifyMembers } from '../inbox/notify-members.js';
import { lockIssue } from '../issues/issue-queries.js';
import type { ReactionDto } from './reaction.dto.js';
import { reactionView, type Reaction } from './reaction.js';
import { reactionFrom } from './reaction.projector.js';

export type Subject = { issue: string } | { commentId: string };

interface Locked {
  issueId: string;
  comment_id?: string;
  author_id: string | null;
  /** The caller's reaction with this emoji, if there is one. */
  present: Reaction | undefined;
}

/** Each actor may put each emoji once on an issue or comment. Repeating either action is harmless. */
@Injectable()
export class Reactions {
  constructor(
    private readonly commands: Commands,
    private readonly events: EventStore,
    notify: NotifyMembers,
  ) {
    notify.addRule('issue_reaction:added', newsOfReaction);
    notify.addRule('reaction:added', newsOfReaction);
  }

  add(actor: Actor, subject: Subject, emoji: string): Promise<ReactionDto> {
    return this.commands.run(actor, async (tx) => {
      const { issueId, comment_id, author_id, present } = await lock(tx, actor, subject, emoji);
      if (present) return reactionView(present);
      const [event] = await this.events.append(tx, [
        comment_id
          ? draft(authorOf(actor), 'reaction:added', issueId, { emoji, author_id, comment_id })
          : draft(authorOf(actor), 'issue_reaction:added', issueId, { emoji, author_id }),
      ]);
      return reactionView(reactionFrom(event));
    });
  }

  remove(actor: Actor, subject: Subject, emoji: string): Promise<void> {
    return this.commands.run(actor, async (tx) => {
      const { issueId, comment_id, present } = await lock(tx, actor, subject, emoji);
      if (!present) return;
      await this.events.append(tx, [
        comment_id
          ? draft(authorOf(actor), 'reaction:removed', issueId, { emoji, comment_id })
          : draft(authorOf(actor), 'issue_reaction:removed', issueId, { emoji }),
      ]);
    });
  }
}

async function lock(tx: Tx, actor: Actor, subject: Subject, emoji: string): Promise<Locked> {
  const locked: Omit<Locked, 'present'> = await ('issue' in subject
    ? lockIssue(tx, actor, subject.issue).then((issue) => ({ issueId: issue.id, author_id: issue.creator_id }))
    : lockComment(tx, actor, subject.commentId).then(({ comment }) => ({
        issueId: comment.issue_id,
        comment_id: comment.id,
        author_id: comment.author_id,
      })));
  const present = await tx.row<Reaction>(sql`
    SELECT * FROM reactions WHERE (issue_id, subject_id, actor_id, emoji) =
      (${locked.issueId}, ${locked.comment_id ?? locked.issueId}, ${identityOf(actor).id}, ${emoji})`);
  return { ...locked, present };
}

function newsOfReaction({
  payload: { author_id, ...details },
}: Recorded<'reaction:added' | 'issue_reaction:added'>): News[] {
  return author_id ? [[{ type: 'reaction_added', to: [{ of: 'member', userId: author_id }], details }]] : [];
}
