import type { Recorded } from '../../platform/events/event.js';
import { isId } from '../../platform/ids.js';
import type { IssueFields, Status } from '../issues/issue.js';
import type { Mention } from '../mentions/mentions.js';
import { subscribersOf, type Audience, type News } from './notice.js';

const OUTCOMES: Status[] = ['in_review', 'done', 'cancelled', 'blocked'];

function mentionedIn(mentions: Mention[]): Audience[] {
  return mentions.flatMap(({ type, id }): Audience[] => {
    if (type === 'all') return [{ of: 'workspace' }];
    if (type === 'member') return [{ of: 'member', userId: id }];
    return type === 'squad' && isId(id) ? [{ of: 'squad', squadId: id }] : [];
  });
}

const assigneeIn = ({ assignee_type, assignee_id }: Partial<IssueFields>): Audience[] =>
  assignee_type === 'member' && assignee_id ? [{ of: 'member', userId: assignee_id }] : [];

export const newsOfIssue = ({ payload }: Recorded<'issue:created'>): News[] => [
  [
    { type: 'issue_assigned', to: assigneeIn(payload.issue) },
    { type: 'mentioned', to: mentionedIn(payload.mentions) },
  ],
];

export function newsOfComment({ stream_id, payload }: Recorded<'comment:created'>): News[] {
  if (payload.type === 'system') return [];
  const about = { body: payload.content, details: { comment_id: payload.comment_id } };
  return [
    [
      { type: 'mentioned', to: mentionedIn(payload.mentions), ...about },
      { type: 'new_comment', to: [subscribersOf(stream_id)], ...about },
    ],
  ];
}

export function newsOfUpdate({ stream_id, payload }: Recorded<'issue:updated'>): News[] {
  const { changes, previous, issue } = payload;
  const subscribers = [subscribersOf(stream_id)];
  const change = (field: keyof IssueFields): Record<string, unknown> => ({
    from: previous[field] ?? '',
    to: changes[field] ?? '',
  });
  const news: News[] = [[{ type: 'mentioned', to: mentionedIn(payload.mentions) }]];

  if ('assignee_id' in changes) {
    const details = {
      prev_assignee_type: previous.assignee_type ?? undefined,
      prev_assignee_id: previous.assignee_id ?? undefined,
      new_assignee_type: changes.assignee_type ?? undefined,
      new_assignee_id: changes.assignee_id ?? undefined,
    };
    news.push([
      { type: 'issue_assigned', to: assigneeIn(changes), details },
      { type: 'unassigned', to: assigneeIn(previous), details },
      { type: 'assignee_changed', to: subscribers, details },
    ]);
  }
  if (changes.status_category) {
    const to = issue.parent_issue_id ? [...subscribers, subscribersOf(issue.parent_issue_id)] : subscribers;
    news.push([
      {
        type: 'status_changed',
        to,
        details: change('status'),
        reachesDelegators: OUTCOMES.includes(changes.status_category),
      },
    ]);
  }
  for (const field of ['priority', 'start_date', 'due_date'] as const) {
    if (field in changes) news.push([{ type: `${field}_changed`, to: subscribers, details: change(field) }]);
  }
  return news;
}
