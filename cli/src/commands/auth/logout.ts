import { BaseCommand } from '../../command/base-command.js';
import { refuseInTask } from '../../config/task-context.js';

export default class AuthLogout extends BaseCommand {
  static override summary = 'Forget the saved token';
  static override description = 'The token itself stays valid until `multica token revoke`.';
  static override examples = ['multica auth logout'];

  async run(): Promise<void> {
    refuseInTask('auth logout');
    if (!this.profile.read().token) return this.say('You are not signed in.');
    this.profile.update({ token: undefined });
    this.say('Signed out.');
  }
}
