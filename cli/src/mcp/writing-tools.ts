import { z } from 'zod';
import type { Api } from '../api/api.js';
import { labelIdOf } from '../api/lookups.js';
import { issuePath } from '../api/references.js';
import type { Schemas } from '../api/types.js';
import { someChange } from '../command/flags.js';
import { issueFieldsFrom, STATUS_HELP } from '../command/issue-fields.js';
import { PRIORITIES } from '../generated/choices.js';
import { issueSummary } from '../views/issues.js';
import { withMentions } from '../api/mentions.js';
import { outcomeLines } from '../views/outcomes.js';
import { issueField, tool } from './tool.js';

const fields = z
  .strictObject({
    description: z.string().describe('Markdown'),
    status: z.string().describe(STATUS_HELP),
    priority: z.enum(PRIORITIES),
    assignee: z.string().describe('The name or email of a member, agent or squad. An agent or squad starts work'),
    parent: z.string().describe('The key of the issue that this one is part of'),
    project: z.string().describe("The project's title"),
    start_date: z.string().describe('YYYY-MM-DD'),
    due_date: z.string().describe('YYYY-MM-DD'),
    no_start: z.boolean().describe('Save without starting an agent'),
  })
  .partial();

async function bodyFrom(api: Api, input: z.infer<typeof fields>): Promise<Schemas['UpdateIssueDto']> {
  const { description, assignee, start_date, due_date, no_start, ...named } = input;
  const flags = { ...named, 'start-date': start_date, 'due-date': due_date, 'no-start': no_start };
  return {
    ...(await issueFieldsFrom(api, { ...flags, assignee: assignee || undefined })),
    ...(assignee === '' && { assignee_type: null, assignee_id: null }),
    // As a flag, its backslashes would be escapes.
    description,
  };
}

const createIssue = tool({
  name: 'create_issue',
  title: 'File an issue',
  description: 'File an issue, and get its key. It is refused if an open issue has the same title.',
  annotations: { destructiveHint: false },
  inputSchema: z.strictObject({
    title: z.string(),
    ...fields.shape,
    labels: z.array(z.string()).optional().describe('The names of existing labels'),
    allow_duplicate: z.boolean().optional().describe('File it even if an open issue has the same title'),
  }),
  async run(api, { title, labels = [], allow_duplicate, ...input }) {
    const label_ids = await Promise.all(labels.map((label) => labelIdOf(api, label)));
    const body = { ...(await bodyFrom(api, input)), title, label_ids, allow_duplicate };
    return issueSummary(await api.post('/api/issues', { body }));
  },
});

const updateIssue = tool({
  name: 'update_issue',
  title: 'Change an issue',
  description:
    'Replace the given fields of an issue, and keep the others. ' +
    'An empty string clears the description, the assignee, the parent, the project or a date.',
  annotations: { destructiveHint: true, idempotentHint: true },
  inputSchema: z.strictObject({ issue: issueField, title: z.string().optional(), ...fields.shape }),
  async run(api, { issue, title, ...input }) {
    const { suppress_run, ...changes } = { ...(await bodyFrom(api, input)), title };
    const body = { ...someChange(changes), suppress_run };
    return issueSummary(await api.put('/api/issues/{issue}', { path: issuePath(issue), body }));
  },
});

const addComment = tool({
  name: 'add_comment',
  title: 'Comment on an issue',
  description:
    'Comment on an issue, or reply in a thread. This wakes the agents in `mention`; ' +
    "with no mention, it may wake the thread's agent or the assigned one.",
  annotations: { destructiveHint: false },
  inputSchema: z.strictObject({
    issue: issueField,
    content: z.string().describe('Markdown. A name typed with @ is only text: use `mention`'),
    reply_to: z.string().optional().describe('The id of the comment to reply to'),
    mention: z.array(z.string()).optional().describe('The names of members to notify, and of agents or squads to wake'),
  }),
  async run(api, { issue, content, reply_to, mention }) {
    const body = { content: await withMentions(api, content, mention), parent_id: reply_to };
    const { id, trigger_outcomes } = await api.post('/api/issues/{issue}/comments', {
      path: issuePath(issue),
      body,
    });
    return [`Posted the comment ${id}.`, ...outcomeLines(trigger_outcomes, body.content)].join('\n');
  },
});

export const WRITING_TOOLS = [createIssue, updateIssue, addComment];
