import { Module } from '@nestjs/common';
import { Projectors } from '../platform/events/projectors.js';
import { commentProjector } from './comments/comment.projector.js';
import { CommentsController } from './comments/comments.controller.js';
import { DeleteComment } from './comments/delete-comment.js';
import { EditComment } from './comments/edit-comment.js';
import { PostComment } from './comments/post-comment.js';
import { TriggerOutcomes } from './comments/trigger-outcomes.js';
import { InboxController } from './inbox/inbox.controller.js';
import { Inbox } from './inbox/inbox.js';
import { NotifyMembers } from './inbox/notify-members.js';
import { CreateIssue } from './issues/create-issue.js';
import { DeleteIssues } from './issues/delete-issues.js';
import { IssueLocks } from './issues/issue-locks.js';
import { issueProjector } from './issues/issue.projector.js';
import { IssuesController } from './issues/issues.controller.js';
import { UpdateIssue } from './issues/update-issue.js';
import { SubscribeParticipants } from './subscribers/subscribe-participants.js';
import { SubscribersController } from './subscribers/subscribers.controller.js';
import { Subscribers } from './subscribers/subscribers.js';
import { subscriptionProjector } from './subscribers/subscription.projector.js';
import { activityProjector } from './timeline/activity.projector.js';
import { TimelineController } from './timeline/timeline.controller.js';

@Module({
  controllers: [IssuesController, CommentsController, SubscribersController, InboxController, TimelineController],
  providers: [
    CreateIssue,
    UpdateIssue,
    IssueLocks,
    DeleteIssues,
    PostComment,
    EditComment,
    DeleteComment,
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
    for (const projector of [issueProjector, commentProjector, subscriptionProjector, activityProjector])
      projectors.register(projector);
  }
}
