import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { untilStopped } from '../../command/until-stopped.js';
import { refuseInTask } from '../../config/task-context.js';
import { daemonFlags, daemonSettings } from '../../daemon/settings.js';
import { installation, loadDaemon } from '../../installation.js';

export default class DaemonStart extends ApiCommand {
  static override summary = "Offer this machine's agent CLIs to your workspaces, and run their tasks";
  static override examples = ['multica daemon start --foreground'];
  static override flags = {
    foreground: Flags.boolean({ required: true, description: 'Run until Ctrl-C' }),
    ...daemonFlags,
  };

  async run(): Promise<void> {
    refuseInTask('daemon start');
    const stopped = untilStopped();
    const settings = daemonSettings(this.read(DaemonStart).flags, this.profile, installation.root);
    const { startDaemon } = await loadDaemon();
    const daemon = await startDaemon(this.connection, settings, (line) => this.say(line));
    await stopped;
    await daemon.stop();
    process.exit();
  }
}
