import { BaseCommand } from '../../command/base-command.js';
import { outputFlag } from '../../command/flags.js';
import { healthOf } from '../../daemon/health.js';
import { profileNames } from '../../daemon/profile-names.js';
import { UserError } from '../../errors.js';
import { table } from '../../views/table.js';

export default class DaemonStatus extends BaseCommand {
  static override summary = 'Show whether the daemon is running, and what it is doing';
  static override examples = ['multica daemon status --output json'];
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { name } = this.profile;
    if (name && !profileNames().includes(name)) {
      this.print({ status: 'unknown_profile', profile: name, known_profiles: profileNames() }, () => '');
      throw new UserError(
        `There is no profile "${name}". The named profiles are: ${profileNames().join(', ') || 'none'}.`,
      );
    }
    const health = await healthOf(this.profile);
    if (!health) return this.print({ status: 'stopped' }, () => 'The daemon is stopped.');
    this.print(health, () =>
      table([health], {
        STATUS: (row) => row.status,
        PID: (row) => row.pid,
        UPTIME: (row) => row.uptime,
        SERVER: (row) => row.server_url,
        AGENTS: (row) => row.agents.join(', '),
        CONFINEMENT: (row) => row.confinement,
        TASKS: (row) => row.active_task_count,
      }),
    );
  }
}
