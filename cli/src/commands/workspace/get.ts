import { workspacePath } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, workspaceArg } from '../../command/flags.js';
import { workspaceTable } from '../../views/workspaces.js';

export default class WorkspaceGet extends ApiCommand {
  static override summary = 'Show a workspace';
  static override examples = ['multica workspace get'];
  static override args = { workspace: workspaceArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const { args } = this.read(WorkspaceGet);
    const path = await workspacePath(this.api, args.workspace);
    this.print(await this.api.get('/api/workspaces/{workspaceId}', { path }), workspaceTable);
  }
}
