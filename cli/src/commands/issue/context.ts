import { Flags } from '@oclif/core';
import { issuePath } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { issueArg, outputFlag } from '../../command/flags.js';
import { contextText } from '../../views/issue-text.js';

export default class IssueContext extends ApiCommand {
  static override summary = 'Show an issue with its metadata, its relatives, one thread and a summary of the others';
  static override description =
    'It keeps within a size budget, and ends with the commands that fetch what was left out.';
  static override examples = ['multica issue context ACME-12 --thread <comment id>'];
  static override args = { issue: issueArg };
  static override flags = {
    thread: Flags.string({ helpValue: 'ID', description: 'Any comment of the thread to show whole' }),
    budget: Flags.integer({ description: 'Characters of JSON, not counting its indentation; by default 24000' }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueContext);
    const query = { thread: flags.thread || undefined, budget: flags.budget };
    const context = await this.api.get('/api/issues/{issue}/context', { path: issuePath(args.issue), query });
    await this.printWithNames(context, (directory) => contextText(context, directory));
  }
}
