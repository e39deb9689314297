import { invitationIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { invitationArg, outputFlag } from '../../command/flags.js';

export default class InvitationAccept extends ApiCommand {
  static override summary = 'Join the workspace that invited you';
  static override examples = ['multica invitation accept Acme'];
  static override args = { invitation: invitationArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(InvitationAccept);
    const id = await invitationIdOf(this.api, args.invitation);
    this.print(
      await this.api.post('/api/invitations/{id}/accept', { path: { id } }),
      ({ workspace_id }) => `Joined. To use it: multica workspace switch ${workspace_id}`,
    );
  }
}
