import type { Landmarks } from './fill.js';

const SORTS = ['title', 'created_at', 'updated_at', 'last_activity', 'due_date', 'priority', 'status'];
const DASHBOARDS = ['usage/daily', 'usage/by-agent', 'usage/by-person', 'runtime/daily', 'failures/by-agent'];

/** The common forms of the reads that take a query. Each `{name}` is the id of that landmark. */
const VARIANTS = [
  ...[
    '',
    'status=todo',
    'status=done',
    'status=blocked',
    'status=done&offset=500',
    'status=todo,in_progress',
    'status_category=in_review',
    'priority=urgent',
    'assignee_id={agent}',
    'assignee_id={owner}&sort=created_at&direction=desc',
    'assignee_filters=member:{owner}&status=todo',
    'include_no_assignee=true',
    'creator_id={owner}&sort=created_at&direction=desc',
    'involves_user_id={owner}&sort=created_at&direction=desc',
    'project_id={project}',
    'project_id={project}&status=todo',
    'label_ids={label}',
    'label_ids={label}&status=in_progress',
    'metadata={"pr":10}',
    'properties={"{property}":["3"]}',
    'q=login',
    'q=part142',
    'q=nowhere',
    'top_level_only=true',
    'scheduled=true',
    'sort=created_at&direction=desc',
    'sort=updated_at&direction=desc',
    'status=todo&sort=priority',
    ...SORTS.map((sort) => `sort=${sort}`),
  ].map((query) => `/api/issues?limit=50&count_up_to=1000&${query}`),
  '/api/issues?limit=50&status=done',
  '/api/issues?open_only=true',
  ...['login', 'login+hangs', 'part142', 'part142+login', 'nowhere', 'ACME-12', 'qa', '登录'].flatMap((q) => [
    `/api/issues/search?q=${q}`,
    `/api/issues/search?q=${q}&include_closed=true`,
  ]),
  '/api/properties?counted=false',
  '/api/projects/search?q=area+7',
  ...['recent=20', 'roots_only=true&summary=true', 'thread={comment}&tail=30', 'since=2100-01-01T00:00:00Z'].map(
    (query) => `/api/issues/{issue}/comments?${query}`,
  ),
  '/api/issues/{issue}/context?thread={comment}',
  '/api/inbox?limit=50',
  '/api/inbox?limit=50&unread=true',
  '/api/inbox?issue_id={issue}',
  '/api/inbox/unread-count?count_up_to=100',
  '/api/agents/{agent}/tasks?limit=50',
  '/api/tasks/{task}/messages?tail=200',
  '/api/issue-wakeups?scope=all',
  '/api/events?from_now=true',
  '/api/events?after=5000',
  '/api/events?types=label:deleted',
  ...['person={owner}', 'agent={agent}', 'object={issue}', 'type=member', 'type=comment:created'].map(
    (query) => `/api/audit?${query}`,
  ),
  ...DASHBOARDS.flatMap((name) => ['days=90', 'project_id={project}'].map((q) => `/api/dashboard/${name}?${q}`)),
];

export const variantsOf = (landmarks: Landmarks) =>
  [...new Set(VARIANTS)].map((name) => ({
    name: `GET ${name}`,
    path: encodeURI(name.replace(/\{(\w+)\}/g, (_slot, landmark) => landmarks[landmark].id)),
  }));
