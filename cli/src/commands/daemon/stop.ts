import { BaseCommand } from '../../command/base-command.js';
import { refuseInTask } from '../../config/task-context.js';
import { stopInBackground } from '../../daemon/background.js';

export default class DaemonStop extends BaseCommand {
  static override summary = 'Stop the daemon. Its runs in progress fail, and are retried';
  static override examples = ['multica daemon stop'];

  async run(): Promise<void> {
    refuseInTask('daemon stop');
    this.say(await stopInBackground(this.profile));
  }
}
