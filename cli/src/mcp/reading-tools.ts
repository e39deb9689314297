import { z } from 'zod';
import { Directory } from '../api/directory.js';
import { labelIdOf, projectIdOf } from '../api/lookups.js';
import { issuePath } from '../api/references.js';
import { STATUS_HELP, statusFrom } from '../command/issue-fields.js';
import { contextText } from '../views/issue-text.js';
import { issueColumns, matchColumns } from '../views/issues.js';
import { runColumns } from '../views/runs.js';
import { oneLine, table } from '../views/table.js';
import { issueField, tool } from './tool.js';

const annotations = { readOnlyHint: true };

const paging = {
  limit: z.int().min(1).max(50).default(20),
  offset: z.int().min(0).default(0).describe('How many to skip'),
};

/** One long title would otherwise widen every row. */
const TITLE = ({ title }: { title: string }): string => oneLine(title, 120);

function page(rows: string, shown: number, offset: number, total: number): string {
  if (shown === 0) return 'There are none.';
  return offset + shown < total ? `${rows}\n\nThere are more: call again with offset ${offset + shown}.` : rows;
}

const searchIssues = tool({
  name: 'search_issues',
  title: 'Search issues',
  description: 'Find issues by words in their title, description or comments, best match first.',
  annotations,
  inputSchema: z.strictObject({
    query: z.string().describe('Words, or a key or number'),
    include_closed: z.boolean().optional().describe('Include done and cancelled issues'),
    ...paging,
  }),
  async run(api, { query: q, ...query }) {
    const { issues, total } = await api.get('/api/issues/search', { query: { q, ...query } });
    return page(table(issues, { ...matchColumns, TITLE }), issues.length, query.offset, total);
  },
});

const listIssues = tool({
  name: 'list_issues',
  title: 'List issues',
  description: 'List issues by status, assignee, project or label, the most recently changed first.',
  annotations,
  inputSchema: z.strictObject({
    statuses: z.array(z.string()).optional().describe(`Any of: ${STATUS_HELP}`),
    assignee: z.string().optional().describe('The name or email of a member, agent or squad'),
    project: z.string().optional().describe("The project's title"),
    label: z.string().optional().describe("A label's name"),
    ...paging,
  }),
  async run(api, { statuses, assignee, project, label, limit, offset }) {
    const directory = await Directory.load(api);
    const filters = {
      status: statuses?.map(statusFrom).join(',') || undefined,
      assignee_id: assignee ? directory.find(assignee).id : undefined,
      project_id: project ? await projectIdOf(api, project) : undefined,
      label_ids: label ? await labelIdOf(api, label) : undefined,
    };
    const { issues, total } = await api.get('/api/issues', {
      query: { ...filters, sort: 'updated_at', direction: 'desc', limit, offset, count_up_to: offset + limit + 1 },
    });
    return page(table(issues, { ...issueColumns(directory), TITLE }), issues.length, offset, total);
  },
});

const getIssue = tool({
  name: 'get_issue',
  title: 'Read an issue',
  description:
    'Read an issue with its labels, metadata, parent and sub-issues, and the start of each comment thread. ' +
    "To read a thread's replies, such as an agent's answer, call again with `thread`.",
  annotations,
  inputSchema: z.strictObject({
    issue: issueField,
    thread: z.string().optional().describe('The id of any comment in the thread to show whole'),
  }),
  async run(api, { issue, thread }) {
    const [context, directory] = await Promise.all([
      api.get('/api/issues/{issue}/context', { path: issuePath(issue), query: { thread: thread || undefined } }),
      Directory.load(api),
    ]);
    const { priority, start_date, due_date } = context.issue;
    const facts = Object.entries({ priority, start_date, due_date }).filter(([, value]) => value);
    return contextText(context, directory).replace(/$/m, ` ${facts.map((fact) => fact.join(': ')).join(', ')}`);
  },
});

const listRuns = tool({
  name: 'list_runs',
  title: "List an issue's runs",
  description:
    "List agents' runs on an issue, newest first, to see whether one is waiting, working, finished or failed.",
  annotations,
  inputSchema: z.strictObject({ issue: issueField, ...paging }),
  async run(api, { issue, limit, offset }) {
    const [runs, directory] = await Promise.all([
      api.get('/api/issues/{issue}/task-runs', { path: issuePath(issue) }),
      Directory.load(api),
    ]);
    const shown = runs.slice(offset, offset + limit);
    return page(table(shown, runColumns(shown, directory, true)), shown.length, offset, runs.length);
  },
});

export const READING_TOOLS = [searchIssues, listIssues, getIssue, listRuns];
