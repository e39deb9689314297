import { Injectable } from '@nestjs/common';
import { authorOf, type Actor, type Run } from '../../access/auth/caller.js';
import { conflict, invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { EventStore } from '../../platform/events/event-store.js';
import { linkAttachments } from '../attachments/attachment-links.js';
import { lockIssueHead } from '../issues/issue-queries.js';
import { parseMentions } from '../mentions/mentions.js';
import { findCommentHead } from './comment-queries.js';
import { commentView } from './comment-views.js';
import type { CommentDto, PostCommentDto } from './comment.dto.js';
import { commentCreated } from './comment.js';
import { commentFrom } from './comment.projector.js';
import { TriggerOutcomes } from './trigger-outcomes.js';

@Injectable()
export class PostComment {
  constructor(
    private readonly commands: Commands,
    private readonly events: EventStore,
    private readonly outcomes: TriggerOutcomes,
  ) {}

  async execute(actor: Actor, reference: string, input: PostCommentDto): Promise<CommentDto> {
    const { content, type, parent_id, suppress_agent_ids: suppressAgentIds } = input;
    const mentions = parseMentions(content);

    const { comment, write } = await this.commands.run(actor, async (tx) => {
      const [issue, parent] = await Promise.all([lockIssueHead(tx, actor, reference), findCommentHead(tx, parent_id)]);
      if (actor.run?.issueId === issue.id) guardReply(actor.run, parent_id);
      if (parent_id && parent?.issue_id !== issue.id) throw invalid('parent_id is not a comment on this issue.');

      const [event] = await this.events.append(tx, [
        commentCreated(authorOf(actor), issue, { content, type, parent, mentions, suppressAgentIds }),
      ]);
      const attachments = await linkAttachments(tx, actor, input.attachment_ids, issue.id, event.payload.comment_id);
      return {
        comment: { ...commentView(commentFrom(event)), attachments, issue_revision: issue.revision + 1 },
        write: { issueId: issue.id, eventId: event.id, occurredAt: event.occurred_at, mentions },
      };
    });
    return { ...comment, trigger_outcomes: await this.outcomes.of(write) };
  }
}

/** A resumed session remembers the parents of earlier turns, so a run's reply is held to the comments it was given. */
function guardReply({ silenced, replyParentIds }: Run, parentId: string | undefined): void {
  if (silenced) throw conflict('This run recorded no_action, so it may not comment on this issue.');
  if (replyParentIds.length === 0 || (parentId && replyParentIds.includes(parentId))) return;
  throw conflict(`This run answers comment ${replyParentIds[0]}. Post the reply with --parent ${replyParentIds[0]}.`, {
    code: 'wrong_reply_parent',
    parent_id: replyParentIds[0],
  });
}
