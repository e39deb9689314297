import { join } from 'node:path';
import { BaseCommand } from '../../command/base-command.js';
import { refuseInTask } from '../../config/task-context.js';
import { daemonArguments, daemonFlags, daemonSettings } from '../../daemon/settings.js';
import { UserError } from '../../errors.js';
import { installation, loadDaemon } from '../../installation.js';

export default class DaemonInstall extends BaseCommand {
  static override summary = 'Write a systemd user unit or a launchd agent that keeps the daemon running';
  static override description =
    "It holds these flags, and this shell's PATH, proxy and MULTICA_ variables. It holds no token and no model key.";
  static override examples = ['multica daemon install --max-concurrent-tasks 4'];
  static override flags = daemonFlags;

  async run(): Promise<void> {
    refuseInTask('daemon install');
    const { flags } = this.read(DaemonInstall);
    const { profile } = daemonSettings(flags, this.profile, installation.root);
    if (!profile.read().token) throw new UserError('The service uses your saved login. Run `multica login` first.');
    const command = [process.execPath, join(installation.root, 'cli/bin/multica'), ...daemonArguments(flags, profile)];
    const { path, commands } = (await loadDaemon()).installService(profile.name, command);
    this.printLine(path);
    this.say(['To start it now and from now on, run:', ...commands].join('\n  '));
  }
}
