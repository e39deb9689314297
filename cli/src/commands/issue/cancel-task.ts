import { runIdOf } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, runArg, runIssueFlag } from '../../command/flags.js';

export default class IssueCancelTask extends ApiCommand {
  static override summary = 'Stop a run';
  static override examples = ['multica issue cancel-task ACME-12'];
  static override args = { run: runArg };
  static override flags = { issue: runIssueFlag, output: outputFlag('json') };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueCancelTask);
    const id = await runIdOf(this.api, args.run, flags.issue);
    this.print(
      await this.api.post('/api/tasks/{id}/cancel', { path: { id } }),
      (task) => `Run ${task.id} is ${task.status}.`,
    );
  }
}
