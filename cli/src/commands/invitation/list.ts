import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { invitationTable } from '../../views/workspaces.js';

export default class InvitationList extends ApiCommand {
  static override summary = 'List the invitations that wait for your answer';
  static override examples = ['multica invitation list'];
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    this.print(await this.api.get('/api/invitations'), invitationTable);
  }
}
