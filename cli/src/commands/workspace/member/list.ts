import { workspacePath } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, workspaceArg } from '../../../command/flags.js';
import { memberTable } from '../../../views/workspaces.js';

export default class WorkspaceMemberList extends ApiCommand {
  static override summary = "List a workspace's people";
  static override examples = ['multica workspace member list'];
  static override args = { workspace: workspaceArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(WorkspaceMemberList);
    const path = await workspacePath(this.api, args.workspace);
    this.print(await this.api.get('/api/workspaces/{workspaceId}/members', { path }), memberTable);
  }
}
