import { Flags } from '@oclif/core';
import { issuePath } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { issueArg, outputFlag } from '../../command/flags.js';
import { whyText } from '../../views/why.js';

export default class IssueWhy extends ApiCommand {
  static override summary =
    'Explain what each comment or change woke, or why it woke nobody, and what runs are waiting for';
  static override examples = ['multica issue why ACME-12'];
  static override args = { issue: issueArg };
  static override flags = {
    limit: Flags.integer({ description: 'How many of the latest decisions; by default 20' }),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueWhy);
    this.print(
      await this.api.get('/api/issues/{issue}/why', { path: issuePath(args.issue), query: { limit: flags.limit } }),
      whyText,
    );
  }
}
