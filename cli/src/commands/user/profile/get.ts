import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag } from '../../../command/flags.js';
import { userTable } from '../../../views/workspaces.js';

export default class UserProfileGet extends ApiCommand {
  static override summary = 'Show your profile';
  static override examples = ['multica user profile get'];
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    this.print(await this.api.get('/api/me'), userTable);
  }
}
