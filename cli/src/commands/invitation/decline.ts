import { invitationIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { invitationArg, outputFlag } from '../../command/flags.js';

export default class InvitationDecline extends ApiCommand {
  static override summary = 'Turn an invitation down';
  static override examples = ['multica invitation decline Acme'];
  static override args = { invitation: invitationArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(InvitationDecline);
    const id = await invitationIdOf(this.api, args.invitation);
    await this.api.post('/api/invitations/{id}/decline', { path: { id } });
    this.print({ id, declined: true }, () => `Declined invitation ${id}.`);
  }
}
