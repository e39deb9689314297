import { loadOperator } from '../installation.js';
import type { Admin } from '../operator/index.js';
import { refuseInTask } from '../config/task-context.js';
import { BaseCommand } from './base-command.js';

/** A command that works on the database: the one in the server's environment, or else that of `multica up`. */
export abstract class AdminCommand extends BaseCommand {
  protected async withAdmin<T>(dataDir: string | undefined, work: (admin: Admin) => Promise<T>): Promise<T> {
    refuseInTask('admin');
    const { useAdmin } = await loadOperator();
    return useAdmin({ dataDir, profile: this.profile, say: (line) => this.say(line) }, work);
  }
}
