import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../../command/base-command.js';
import { refuseInTask } from '../../config/task-context.js';
import { daemonFile } from '../../daemon/health.js';
import { UserError } from '../../errors.js';

export default class DaemonLogs extends BaseCommand {
  static override summary = "Show the end of the daemon's log";
  static override examples = ['multica daemon logs -n 200 --follow'];
  static override flags = {
    follow: Flags.boolean({ char: 'f', description: 'Keep showing new lines' }),
    lines: Flags.integer({ char: 'n', default: 50, min: 0, description: 'How many lines to show' }),
  };

  async run(): Promise<void> {
    refuseInTask('daemon logs');
    const { flags } = this.read(DaemonLogs);
    const file = daemonFile(this.profile, 'log');
    if (!existsSync(file)) throw new UserError('There is no log yet. Start the daemon with `multica daemon start`.');
    const { error, status } = spawnSync('tail', ['-n', String(flags.lines), ...(flags.follow ? ['-F'] : []), file], {
      stdio: 'inherit',
    });
    if (error) throw error;
    process.exitCode = status ?? 0;
  }
}
