import { Flags, type Interfaces } from '@oclif/core';
import type { Api } from '../api/api.js';
import { teammateFrom } from '../api/directory.js';
import { projectIdOf } from '../api/lookups.js';
import { issueIdOf } from '../api/references.js';
import type { Issue, Schemas } from '../api/types.js';
import { UserError } from '../errors.js';
import { PRIORITIES } from '../generated/choices.js';
import { choiceFrom } from './flags.js';
import { readMarkdown } from './markdown-input.js';
import { textFlags } from './text-input.js';

export const STATUS_HELP =
  'backlog, todo, in_progress, in_review, blocked, done, cancelled, or a key from `multica status list`';

export const assigneeFlags = {
  assignee: Flags.string({ helpValue: 'NAME', description: 'A member, agent or squad', exclusive: ['assignee-id'] }),
  'assignee-id': Flags.string({ helpValue: 'ID', description: 'The same, by id' }),
};

export const noStartFlag = Flags.boolean({ description: 'Save without starting an agent' });

/** The flags that creating and updating an issue share. */
export const issueFieldFlags = {
  ...textFlags('description', 'Markdown'),
  status: Flags.string({ description: STATUS_HELP }),
  priority: Flags.string({ description: PRIORITIES.join(', ') }),
  ...assigneeFlags,
  parent: Flags.string({ helpValue: 'ISSUE', description: 'The issue that this one is part of' }),
  project: Flags.string({ helpValue: 'PROJECT', description: "The project's title or id" }),
  stage: Flags.integer({ description: 'Its order among its siblings, from 1' }),
  'start-date': Flags.string({ helpValue: 'YYYY-MM-DD' }),
  'due-date': Flags.string({ helpValue: 'YYYY-MM-DD' }),
  'no-start': noStartFlag,
};

type Assignment = Pick<Schemas['UpdateIssueDto'], 'assignee_type' | 'assignee_id'>;

export async function assignmentFrom(api: Api, name: string | undefined, id: string | undefined): Promise<Assignment> {
  const assignee = await teammateFrom(api, name, id);
  return { assignee_type: assignee?.type, assignee_id: assignee?.id };
}

export function statusFrom(text: string): Issue['status'] {
  const status = text.trim().toLowerCase();
  if (!/^[a-z0-9][a-z0-9_]{0,31}$/.test(status))
    throw new UserError(`"${text}" is not a status such as todo or in_progress.`);
  return status as Issue['status'];
}

export const priorityFrom = (text: string): Issue['priority'] => choiceFrom('a priority', PRIORITIES, text);

export async function issueFieldsFrom(
  api: Api,
  flags: Partial<Interfaces.InferredFlags<typeof issueFieldFlags>>,
): Promise<Schemas['UpdateIssueDto']> {
  return {
    description: await readMarkdown(flags, 'description'),
    status: flags.status ? statusFrom(flags.status) : undefined,
    priority: flags.priority ? priorityFrom(flags.priority) : undefined,
    ...(await assignmentFrom(api, flags.assignee, flags['assignee-id'])),
    parent_issue_id: flags.parent === '' ? null : flags.parent && (await issueIdOf(api, flags.parent)),
    project_id: flags.project === '' ? null : flags.project && (await projectIdOf(api, flags.project)),
    stage: flags.stage,
    start_date: flags['start-date'],
    due_date: flags['due-date'],
    suppress_run: flags['no-start'],
  };
}
