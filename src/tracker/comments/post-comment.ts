import { Injectable } from '@nestjs/common';
import { authorOf, type Actor, type Run } from '../../access/auth/caller.js';
import type { Tx } from '../../platform/database/tx.js';
import { conflict, found, invalid } from '../../platform/errors.js';
import { Commands, type GroupedCommand } from '../../platform/events/commands.js';
import type { Draft, Recorded } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { linkAttachments } from '../attachments/attachment-links.js';
import { idOrNumberIn, lockNamedIssueHeads } from '../issues/issue-queries.js';
import type { IssueHead } from '../issues/issue.js';
import { parseMentions, type Mention } from '../mentions/mentions.js';
import { findCommentHead } from './comment-queries.js';
import { commentView } from './comment-views.js';
import type { CommentDto, PostCommentDto } from './comment.dto.js';
import { commentCreated, type CommentHead } from './comment.js';
import { commentFrom } from './comment.projector.js';
import { TriggerOutcomes, type CommentWrite } from './trigger-outcomes.js';

interface Post {
  actor: Actor;
  /** The issue's id or number. */
  named: string | number;
  input: PostCommentDto;
  mentions: Mention[];
}

interface Posted {
  workspace_id: string;
  comment: CommentDto;
  write: CommentWrite;
}

@Injectable()
export class PostComment {
  private readonly post: GroupedCommand<Post, Posted>;

  constructor(
    commands: Commands,
    private readonly events: EventStore,
    private readonly outcomes: TriggerOutcomes,
  ) {
    this.post = commands.grouped({
      laneOf: ({ actor }) => actor.workspaceId,
      subjectOf: ({ named }) => String(named),
      sizeOf: ({ input }) => input.content.length,
      run: (tx, posts) => this.postAll(tx, posts),
    });
  }

  async execute(actor: Actor, reference: string, input: PostCommentDto): Promise<CommentDto> {
    const [named, mentions] = [idOrNumberIn(actor, reference), parseMentions(input.content)];
    const { comment, write } = await this.post(actor, { actor, named, input, mentions });
    return { ...comment, trigger_outcomes: await this.outcomes.of(write) };
  }

  private async postAll(tx: Tx, posts: Post[]): Promise<Posted[]> {
    const [locked, ...parents] = await Promise.all([
      lockNamedIssueHeads(
        tx,
        posts[0]!.actor,
        posts.map(({ named }) => named),
      ),
      ...posts.map(({ input }) => findCommentHead(tx, input.parent_id)),
    ]);
    const issues = posts.map(({ named }) =>
      found(
        locked.find(({ id, number }) => named === id || named === number),
        'issue',
      ),
    );
    if (locked.length < posts.length) throw conflict('The comments on one issue are written one at a time.');
    const events = await this.events.append(
      tx,
      posts.map((post, i) => decide(post, issues[i]!, parents[i])),
    );
    return Promise.all(events.map((event, i) => answer(tx, posts[i]!, issues[i]!, event)));
  }
}

function decide(
  { actor, input, mentions }: Post,
  issue: IssueHead,
  parent: CommentHead | undefined,
): Draft<'comment:created'> {
  const { content, type, parent_id, suppress_agent_ids: suppressAgentIds } = input;
  if (actor.run?.issueId === issue.id) guardReply(actor.run, parent_id);
  if (parent_id && parent?.issue_id !== issue.id) throw invalid('parent_id is not a comment on this issue.');
  return commentCreated(authorOf(actor), issue, { content, type, parent, mentions, suppressAgentIds });
}

async function answer(
  tx: Tx,
  { actor, input, mentions }: Post,
  issue: IssueHead,
  event: Recorded<'comment:created'>,
): Promise<Posted> {
  const attachments = await linkAttachments(tx, actor, input.attachment_ids, issue.id, event.payload.comment_id);
  return {
    workspace_id: issue.workspace_id,
    comment: { ...commentView(commentFrom(event)), attachments, issue_revision: issue.revision + 1 },
    write: { issueId: issue.id, eventId: event.id, occurredAt: event.occurred_at, mentions },
  };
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
