import { workspacePath } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, workspaceArg } from '../../../command/flags.js';
import { invitationTable } from '../../../views/workspaces.js';

export default class WorkspaceInvitationList extends ApiCommand {
  static override summary = 'List the invitations that wait for an answer';
  static override examples = ['multica workspace invitation list'];
  static override args = { workspace: workspaceArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(WorkspaceInvitationList);
    const path = await workspacePath(this.api, args.workspace);
    this.print(await this.api.get('/api/workspaces/{workspaceId}/invitations', { path }), invitationTable);
  }
}
