import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { untilStopped } from '../../command/until-stopped.js';
import { refuseInTask } from '../../config/task-context.js';
import { startInBackground } from '../../daemon/background.js';
import { daemonFlags, daemonSettings } from '../../daemon/settings.js';
import { installation, loadDaemon } from '../../installation.js';

export default class DaemonStart extends ApiCommand {
  static override summary = "Offer this machine's agent CLIs to your workspaces, and take their runs";
  static override examples = ['multica daemon start', 'multica daemon start --foreground'];
  static override flags = {
    foreground: Flags.boolean({ description: 'Run here until Ctrl-C, not in the background' }),
    quiet: Flags.boolean({ description: 'With --foreground, write only to the log' }),
    ...daemonFlags,
  };

  async run(): Promise<void> {
    refuseInTask('daemon start');
    const { flags } = this.read(DaemonStart);
    const [connection, settings] = [this.connection, daemonSettings(flags, this.profile, installation.root)];
    await this.makeWay();
    if (!flags.foreground) return this.say(await startInBackground(flags, this.profile));

    const stopped = untilStopped();
    const { startDaemon } = await loadDaemon();
    const starting = startDaemon(connection, settings, (line) => flags.quiet || this.say(line));
    const daemon = await Promise.race([starting, stopped]);
    await stopped;
    await daemon?.stop();
    process.exit();
  }

  /** Runs once the flags are known to be good. */
  protected async makeWay(): Promise<void> {}
}
