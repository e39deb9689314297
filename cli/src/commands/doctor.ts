import { BaseCommand } from '../command/base-command.js';
import { outputFlag } from '../command/flags.js';
import { refuseInTask } from '../config/task-context.js';
import { loadDaemon } from '../installation.js';
import { table } from '../views/table.js';

export default class Doctor extends BaseCommand {
  static override summary = 'Check that this machine can run agents, and say how to fix what fails';
  static override examples = ['multica doctor'];
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    refuseInTask('doctor');
    const checks = await (await loadDaemon()).examine(this.globals, this.profile);
    this.print(checks, () =>
      table(checks, { CHECK: (row) => row.name, STATUS: (row) => row.status, DETAIL: (row) => row.detail }),
    );
    if (checks.some(({ status }) => status === 'failed')) process.exitCode = 1;
  }
}
