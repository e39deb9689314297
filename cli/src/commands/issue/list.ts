import { Flags } from '@oclif/core';
import { teammateFrom } from '../../api/directory.js';
import { labelIdOf, projectIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { choiceFlag, fullIdFlag, outputFlag } from '../../command/flags.js';
import { assigneeFlags, priorityFrom } from '../../command/issue-fields.js';
import { metadataFilterFrom } from '../../command/metadata-values.js';
import { UserError } from '../../errors.js';
import { issueColumns } from '../../views/issues.js';
import { table } from '../../views/table.js';

const SORTS = ['position', 'title', 'created_at', 'updated_at', 'start_date', 'due_date', 'priority'] as const;

const COUNTED_AHEAD = 1000;

export default class IssueList extends ApiCommand {
  static override summary = 'List issues, in board order unless sorted';
  static override examples = [
    'multica issue list --status todo,in_progress --assignee Ada',
    'multica issue list --metadata pr=42 --sort due_date',
  ];
  static override flags = {
    status: Flags.string({ description: 'Only these, separated by commas' }),
    priority: Flags.string({ description: 'Only these, separated by commas' }),
    ...assigneeFlags,
    project: Flags.string({ helpValue: 'PROJECT', description: 'Only in this project' }),
    label: Flags.string({
      multiple: true,
      delimiter: ',',
      helpValue: 'LABEL',
      description: 'Only with one of these labels',
    }),
    metadata: Flags.string({
      multiple: true,
      delimiter: ',',
      helpValue: 'KEY=VALUE',
      description: 'Only with all of these values',
    }),
    sort: choiceFlag(SORTS)(),
    direction: choiceFlag(['asc', 'desc'])({ description: 'With a sort other than position' }),
    limit: Flags.integer({ default: 50, description: 'At most 100' }),
    offset: Flags.integer({ default: 0 }),
    'full-id': fullIdFlag,
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(IssueList);
    const { sort, direction, limit, offset } = flags;
    if (direction && (sort ?? 'position') === 'position')
      throw new UserError('--direction needs a --sort other than position.');
    const query = {
      status: flags.status?.toLowerCase(),
      priority: flags.priority ? flags.priority.split(',').map(priorityFrom).join(',') : undefined,
      assignee_id: (await teammateFrom(this.api, flags.assignee, flags['assignee-id']))?.id,
      project_id: flags.project ? await projectIdOf(this.api, flags.project) : undefined,
      label_ids: flags.label && (await Promise.all(flags.label.map((label) => labelIdOf(this.api, label)))).join(','),
      metadata: flags.metadata && metadataFilterFrom(flags.metadata),
      sort,
      direction,
      limit,
      offset,
      count_up_to: flags.output === 'json' ? undefined : Math.max(0, offset) + COUNTED_AHEAD,
    };
    const page = await this.api.get('/api/issues', { query });
    const next = page.offset + page.issues.length;
    await this.printWithNames({ ...page, has_more: next < page.total }, (directory) =>
      table(page.issues, issueColumns(directory, flags['full-id'])),
    );
    if (next < page.total && flags.output !== 'json')
      this.say(`${page.total_capped ? 'Over ' : ''}${page.total} issues match. For more, add --offset ${next}.`);
  }
}
