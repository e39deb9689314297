import { ApiError } from '../../api/api-error.js';
import { ApiCommand } from '../../command/api-command.js';
import { isInTask } from '../../config/task-context.js';

export default class AuthStatus extends ApiCommand {
  static override summary = 'Show who is signed in';
  static override examples = ['multica auth status'];

  async run(): Promise<void> {
    const advice = 'Run `multica login --token <token>`.';
    if (!process.env.MULTICA_TOKEN && !isInTask() && !this.profile.read().token)
      return this.say(`You are not signed in. ${advice}`);
    try {
      this.say(`Signed in to ${this.connection.serverUrl} as ${(await this.api.get('/api/me')).email}.`);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      this.say(`Your token is no longer valid. ${advice}`);
    }
  }
}
