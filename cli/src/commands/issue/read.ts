import { issuePath } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { issueArg, outputFlag } from '../../command/flags.js';
import { issueText } from '../../views/issue-text.js';

export default class IssueRead extends ApiCommand {
  static override summary = 'Show an issue and its comments in full, thread by thread';
  static override examples = ['multica issue read ACME-12'];
  static override args = { issue: issueArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const path = issuePath(this.read(IssueRead).args.issue);
    const [issue, comments] = await Promise.all([
      this.api.get('/api/issues/{issue}', { path }),
      this.api.get('/api/issues/{issue}/comments', {
        path,
        onHeaders: ({ 'x-comments-truncated': truncated }) => {
          if (truncated)
            this.say('The oldest comments are left out. Page through them with `issue comment list --recent`.');
        },
      }),
    ]);
    await this.printWithNames({ issue, comments }, (directory) => issueText(issue, comments, directory));
  }
}
