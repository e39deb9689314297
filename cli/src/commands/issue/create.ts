import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { issueFieldFlags, issueFieldsFrom } from '../../command/issue-fields.js';
import { issueSummary } from '../../views/issues.js';

export default class IssueCreate extends ApiCommand {
  static override summary = 'File an issue';
  static override examples = ['multica issue create --title "The login page hangs" --assignee Ada'];
  static override flags = {
    title: Flags.string({ required: true }),
    ...issueFieldFlags,
    'allow-duplicate': Flags.boolean({ description: 'File it even if an open issue has the same title' }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(IssueCreate);
    const body = {
      ...(await issueFieldsFrom(this.api, flags)),
      title: flags.title,
      allow_duplicate: flags['allow-duplicate'],
    };
    this.print(await this.api.post('/api/issues', { body }), issueSummary);
  }
}
