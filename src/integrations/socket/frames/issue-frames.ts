import type { Recorded } from '../../../platform/events/event.js';
import { reactionView } from '../../../tracker/reactions/reaction.js';
import { reactionFrom } from '../../../tracker/reactions/reaction.projector.js';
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

async function commentChanged(
  { type, payload }: Recorded<'comment:updated' | 'comment:resolved' | 'comment:unresolved'>,
  views: Views,
): Promise<Frames> {
  const comment = await views.comment(payload.comment_id);
  return [comment && { type, payload: { comment } }];
}

const issuePart =
  (field?: 'labels' | 'metadata' | 'properties') =>
  async ({ type, stream_id }: Recorded, views: Views): Promise<Frames> => {
    const issue = await views.issue(stream_id);
    return [
      issue && {
        type,
        payload: { issue_id: issue.id, issue_revision: issue.revision, ...(field && { [field]: issue[field] }) },
      },
    ];
  };

async function reactionAdded(
  event: Recorded<'reaction:added' | 'issue_reaction:added'>,
  views: Views,
): Promise<Frames> {
  const [issue, reaction] = [await views.issue(event.stream_id), reactionView(reactionFrom(event))];
  if (!issue) return [undefined];
  const about = {
    issue_id: issue.id,
    issue_title: issue.title,
    issue_status: issue.status,
    comment_id: reaction.comment_id,
  };
  return [{ type: event.type, payload: { reaction, ...about } }];
}

const reactionRemoved = ({
  type,
  stream_id,
  actor_type,
  actor_id,
  payload,
}: Recorded<'reaction:removed' | 'issue_reaction:removed'>): Frames => [
  { type, payload: { ...payload, issue_id: stream_id, actor_type, actor_id } },
];

export const issueFrames: Rules = {
  'issue:created': showing('issue'),
  'issue:updated': issueUpdated,
  'issue:deleted': deletionOf('issue'),
  'issue_labels:changed': issuePart('labels'),
  'issue_metadata:changed': issuePart('metadata'),
  'issue_properties:changed': issuePart('properties'),
  'issue_attachments:changed': issuePart(),

  'comment:created': commentCreated,
  'comment:updated': commentChanged,
  'comment:resolved': commentChanged,
  'comment:unresolved': commentChanged,
  'comment:deleted': ({ type, stream_id, payload }) => [{ type, payload: { ...payload, issue_id: stream_id } }],

  'subscriber:added': ({ type, stream_id, payload: { user_type, user_id, reason } }) => [
    { type, payload: { issue_id: stream_id, user_type, user_id, reason } },
  ],
  'subscriber:removed': ({ type, stream_id, payload: { user_type, user_id } }) => [
    { type, payload: { issue_id: stream_id, user_type, user_id } },
  ],

  'reaction:added': reactionAdded,
  'issue_reaction:added': reactionAdded,
  'reaction:removed': reactionRemoved,
  'issue_reaction:removed': reactionRemoved,
};
