import { issuePath } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { issueArg, outputFlag } from '../../command/flags.js';
import { confirms, NOT_CONFIRMED, yesFlag } from '../../command/prompt.js';
import { UserError } from '../../errors.js';
import { oneLine } from '../../views/table.js';

export default class IssueDelete extends ApiCommand {
  static override summary = 'Delete an issue for good, with its comments, and cancel its runs';
  static override examples = ['multica issue delete ACME-12 --yes'];
  static override args = { issue: issueArg };
  static override flags = { yes: yesFlag, output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueDelete);
    const { id, identifier, title } = await this.api.get('/api/issues/{issue}', { path: issuePath(args.issue) });
    if (!flags.yes && !(await confirms(`Delete ${identifier}, "${oneLine(title, 60)}"?`)))
      throw new UserError(NOT_CONFIRMED);
    await this.api.delete('/api/issues/{issue}', { path: { issue: id } });
    this.confirm({ id, deleted: true }, `Deleted ${identifier}.`);
  }
}
