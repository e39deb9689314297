import { Args } from '@oclif/core';
import { workspacePath } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { choiceFlag, outputFlag, workspaceArg } from '../../../command/flags.js';
import { invitationTable } from '../../../views/workspaces.js';

export default class WorkspaceMemberInvite extends ApiCommand {
  static override summary = 'Invite someone by email';
  static override description =
    'They have seven days to sign in and accept. Unless the server sends mail, tell them yourself.';
  static override examples = ['multica workspace member invite grace@example.com --role admin'];
  static override args = {
    email: Args.string({ required: true, description: 'The address that they sign in with' }),
    workspace: workspaceArg,
  };
  static override flags = { role: choiceFlag(['member', 'admin'])({ default: 'member' }), output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(WorkspaceMemberInvite);
    const path = await workspacePath(this.api, args.workspace);
    const body = { email: args.email, role: flags.role };
    this.print(await this.api.post('/api/workspaces/{workspaceId}/members', { path, body }), (invitation) =>
      invitationTable([invitation]),
    );
  }
}
