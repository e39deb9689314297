import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { fullIdFlag, outputFlag } from '../../command/flags.js';
import { assigneeFlags, assignmentFrom } from '../../command/issue-fields.js';
import { issueColumns } from '../../views/issues.js';
import { table } from '../../views/table.js';

export default class IssueList extends ApiCommand {
  static override summary = 'List issues, in board order';
  static override examples = ['multica issue list --status todo,in_progress --assignee Ada'];
  static override flags = {
    status: Flags.string({ description: 'Only these, separated by commas' }),
    priority: Flags.string({ description: 'Only these, separated by commas' }),
    ...assigneeFlags,
    limit: Flags.integer({ default: 50, description: 'At most 100' }),
    offset: Flags.integer({ default: 0 }),
    'full-id': fullIdFlag,
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(IssueList);
    const { assignee_id } = await assignmentFrom(this.api, flags.assignee, flags['assignee-id']);
    const query = {
      status: flags.status?.toLowerCase(),
      priority: flags.priority?.toLowerCase(),
      limit: flags.limit,
      offset: flags.offset,
    };
    const page = await this.api.get('/api/issues', { query: { ...query, assignee_id: assignee_id ?? undefined } });
    const has_more = page.offset + page.issues.length < page.total;
    await this.printWithNames({ ...page, has_more }, (directory) =>
      table(page.issues, issueColumns(directory, flags['full-id'])),
    );
  }
}
