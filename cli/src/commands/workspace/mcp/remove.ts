import { mcpServerIdOf, workspacePath } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { mcpServerArg, outputFlag, workspaceArg } from '../../../command/flags.js';

export default class WorkspaceMcpRemove extends ApiCommand {
  static override summary = 'Remove an MCP server from the workspace and its agents';
  static override examples = ['multica workspace mcp remove docs'];
  static override args = { server: mcpServerArg, workspace: workspaceArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(WorkspaceMcpRemove);
    const { workspaceId } = await workspacePath(this.api, args.workspace);
    const id = await mcpServerIdOf(this.api, args.server, workspaceId);
    await this.api.delete('/api/workspaces/{workspaceId}/mcp-servers/{id}', { path: { workspaceId, id } });
    this.print({ id, deleted: true }, () => `Removed MCP server ${id}.`);
  }
}
