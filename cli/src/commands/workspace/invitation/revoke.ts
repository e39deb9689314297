import { Args } from '@oclif/core';
import { workspacePath } from '../../../api/lookups.js';
import { byIdOrName } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, workspaceArg } from '../../../command/flags.js';

export default class WorkspaceInvitationRevoke extends ApiCommand {
  static override summary = 'Withdraw an invitation';
  static override examples = ['multica workspace invitation revoke grace@example.com'];
  static override args = {
    invitation: Args.string({ required: true, description: 'Its email or id' }),
    workspace: workspaceArg,
  };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(WorkspaceInvitationRevoke);
    const path = await workspacePath(this.api, args.workspace);
    const pending = await this.api.get('/api/workspaces/{workspaceId}/invitations', { path });
    const { id } = byIdOrName(
      pending.map((one) => ({ ...one, name: one.invitee_email })),
      args.invitation,
      'pending invitation',
    );
    await this.api.delete('/api/workspaces/{workspaceId}/invitations/{id}', { path: { ...path, id } });
    this.print({ id, revoked: true }, () => `Revoked invitation ${id}.`);
  }
}
