import { Flags } from '@oclif/core';
import { issuePath } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { issueArg, outputFlag } from '../../command/flags.js';
import { assignmentFrom, noStartFlag } from '../../command/issue-fields.js';
import { UserError } from '../../errors.js';

export default class IssueAssign extends ApiCommand {
  static override summary = 'Assign an issue. An agent starts on it at once';
  static override examples = ['multica issue assign ACME-12 --to Ada'];
  static override args = { issue: issueArg };
  static override flags = {
    to: Flags.string({ helpValue: 'NAME', description: 'A member, agent or squad', exclusive: ['to-id', 'unassign'] }),
    'to-id': Flags.string({ helpValue: 'ID', description: 'The same, by id', exclusive: ['unassign'] }),
    unassign: Flags.boolean({ description: 'Leave it with nobody' }),
    'no-start': noStartFlag,
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueAssign);
    if (!flags.to && !flags['to-id'] && !flags.unassign) throw new UserError('Give --to, --to-id or --unassign.');
    const assignment = flags.unassign
      ? { assignee_type: null, assignee_id: null }
      : await assignmentFrom(this.api, flags.to, flags['to-id']);
    const body = { ...assignment, suppress_run: flags['no-start'] };
    const issue = await this.api.put('/api/issues/{issue}', { path: issuePath(args.issue), body });
    this.confirm(
      issue,
      `${issue.identifier} is now ${flags.unassign ? 'unassigned' : `assigned to ${flags.to ?? flags['to-id']}`}.`,
    );
  }
}
