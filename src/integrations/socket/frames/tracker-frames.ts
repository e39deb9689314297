import type { Recorded } from '../../../platform/events/event.js';
import { deletionOf, showing, type Frames, type Rules } from './rules.js';
import type { Views } from './views.js';

const FLAGGED = {
  assignee: 'assignee_id',
  status: 'status',
  priority: 'priority',
  project: 'project_id',
  start_date: 'start_date',
  due_date: 'due_date',
  description: 'description',
  title: 'title',
};
const WITH_PREVIOUS = ['status', 'priority', 'assignee_type', 'assignee_id', 'start_date', 'due_date'] as const;

async function issueUpdated({ type, stream_id, payload }: Recorded<'issue:updated'>, views: Views): Promise<Frames> {
  const issue = await views.issue(stream_id);
  if (!issue) return [undefined];
  const { description: _text, ...changes } = payload.changes;
  const before = { ...issue, ...payload.issue, ...payload.previous };
  const fields = {
    ...Object.fromEntries(
      Object.entries(FLAGGED).map(([name, field]) => [`${name}_changed`, field in payload.changes]),
    ),
    ...Object.fromEntries(WITH_PREVIOUS.map((field) => [`prev_${field}`, before[field]])),
  };
  return [
    { type, payload: { issue, changes, ...fields, creator_type: issue.creator_type, creator_id: issue.creator_id } },
  ];
}

async function commentCreated(
  { type, stream_id, payload }: Recorded<'comment:created'>,
  views: Views,
): Promise<Frames> {
  const [comment, issue] = await Promise.all([views.comment(payload.comment_id), views.issue(stream_id)]);
  if (!comment || !issue) return [undefined];
  const about = {
    issue_title: issue.title,
    issue_status: issue.status,
    issue_assignee_type: issue.assignee_type,
    issue_assignee_id: issue.assignee_id,
    issue_revision: issue.revision,
  };
  return [{ type, payload: { comment, ...about } }];
}

export const trackerFrames: Rules = {
  'issue:created': showing('issue', (views, { stream_id }) => views.issue(stream_id)),
  'issue:updated': issueUpdated,
  'issue:deleted': deletionOf('issue'),

  'comment:created': commentCreated,
  'comment:updated': showing('comment', (views, { payload }) => views.comment(payload.comment_id)),
  'comment:deleted': ({ type, stream_id, payload }) => [{ type, payload: { ...payload, issue_id: stream_id } }],

  'subscriber:added': ({ type, stream_id, payload: { user_type, user_id, reason } }) => [
    { type, payload: { issue_id: stream_id, user_type, user_id, reason } },
  ],
  'subscriber:removed': ({ type, stream_id, payload: { user_type, user_id } }) => [
    { type, payload: { issue_id: stream_id, user_type, user_id } },
  ],

  'inbox:new': ({ type, payload }, views) =>
    Promise.all(
      payload.items.map(async ({ id, recipient_id }) => {
        const item = await views.inboxItem(id);
        return item && { type, payload: { item }, recipientId: recipient_id };
      }),
    ),
};
