import { stopInBackground } from '../../daemon/background.js';
import DaemonStart from './start.js';

export default class DaemonRestart extends DaemonStart {
  static override summary = 'Stop the daemon if it is running, and start it with these flags';
  static override examples = ['multica daemon restart --max-concurrent-tasks 4'];

  protected override async makeWay(): Promise<void> {
    this.say(await stopInBackground(this.profile));
  }
}
