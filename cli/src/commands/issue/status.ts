import { Args } from '@oclif/core';
import { issuePath } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { issueArg, outputFlag } from '../../command/flags.js';
import { noStartFlag, STATUS_HELP, statusFrom } from '../../command/issue-fields.js';

export default class IssueStatus extends ApiCommand {
  static override summary = "Set an issue's status";
  static override examples = ['multica issue status ACME-12 in_review'];
  static override args = {
    issue: issueArg,
    status: Args.string({ required: true, description: STATUS_HELP }),
  };
  static override flags = { 'no-start': noStartFlag, output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueStatus);
    const body = { status: statusFrom(args.status), suppress_run: flags['no-start'] };
    const issue = await this.api.put('/api/issues/{issue}', { path: issuePath(args.issue), body });
    this.confirm(issue, `${issue.identifier} is now ${issue.status}.`);
  }
}
