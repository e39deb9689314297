import { Flags } from '@oclif/core';
import { issuePath, runIdOf } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { issueArg, outputFlag } from '../../command/flags.js';

export default class IssueRerun extends ApiCommand {
  static override summary = "Start an issue's assignee afresh, or repeat one of its runs";
  static override examples = ['multica issue rerun ACME-12', 'multica issue rerun ACME-12 --run <run id>'];
  static override args = { issue: issueArg };
  static override flags = {
    run: Flags.string({ helpValue: 'ID', description: 'Repeat this run, with its agent and its comments' }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueRerun);
    const body = { task_id: flags.run && (await runIdOf(this.api, flags.run, args.issue)) };
    this.print(
      await this.api.post('/api/issues/{issue}/rerun', { path: issuePath(args.issue), body }),
      (task) => `Run ${task.id} is queued.`,
    );
  }
}
