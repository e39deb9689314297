import { Module } from '@nestjs/common';
import { Projectors } from '../platform/events/projectors.js';
import { commentProjector } from './comments/comment.projector.js';
import { CommentsController } from './comments/comments.controller.js';
import { PostComment } from './comments/post-comment.js';
import { TriggerOutcomes } from './comments/trigger-outcomes.js';
import { InboxController } from './inbox/inbox.controller.js';
import { Inbox } from './inbox/inbox.js';
import { NotifyMembers } from './inbox/notify-members.js';
import { CreateIssue } from './issues/create-issue.js';
import { IssueLocks } from './issues/issue-locks.js';
import { issueProjector } from './issues/issue.projector.js';
import { IssuesController } from './issues/issues.controller.js';
import { UpdateIssue } from './issues/update-issue.js';
import { SubscribeParticipants } from './subscribers/subscribe-participants.js';
import { SubscribersController } from './subscribers/subscribers.controller.js';
import { Subscribers } from './subscribers/subscribers.js';
import { subscriptionProjector } from './subscribers/subscription.projector.js';

@Module({
  controllers: [IssuesController, CommentsController, SubscribersController, InboxController],
  providers: [
    CreateIssue,
    UpdateIssue,
    IssueLocks,
    PostComment,
    TriggerOutcomes,
    Subscribers,
    SubscribeParticipants,
    Inbox,
    NotifyMembers,
  ],
  exports: [IssueLocks, NotifyMembers, TriggerOutcomes],
})
export class TrackerModule {
  constructor(projectors: Projectors) {
    for (const projector of [issueProjector, commentProjector, subscriptionProjector]) projectors.register(projector);
  }
}
