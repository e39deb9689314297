import { Flags } from '@oclif/core';
import { issuePath } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { issueArg, numberFlag, outputFlag, someChange } from '../../command/flags.js';
import { issueFieldFlags, issueFieldsFrom } from '../../command/issue-fields.js';
import { issueSummary } from '../../views/issues.js';

export default class IssueUpdate extends ApiCommand {
  static override summary = "Change an issue's fields";
  static override description = 'An empty value clears the parent, the project or a date.';
  static override examples = ['multica issue update ACME-12 --priority high --due-date 2027-03-01'];
  static override args = { issue: issueArg };
  static override flags = {
    title: Flags.string(),
    ...issueFieldFlags,
    position: numberFlag({ description: 'Its place in its column; lower comes first' }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueUpdate);
    const { suppress_run, ...changes } = {
      ...(await issueFieldsFrom(this.api, flags)),
      title: flags.title,
      position: flags.position,
    };
    const body = { ...someChange(changes), suppress_run };
    this.print(await this.api.put('/api/issues/{issue}', { path: issuePath(args.issue), body }), issueSummary);
  }
}
