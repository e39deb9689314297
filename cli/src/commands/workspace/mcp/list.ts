import { workspacePath } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, workspaceArg } from '../../../command/flags.js';
import { mcpRows, mcpTable } from '../../../views/mcp-servers.js';

export default class WorkspaceMcpList extends ApiCommand {
  static override summary = "List a workspace's MCP servers, without their settings";
  static override examples = ['multica workspace mcp list'];
  static override args = { workspace: workspaceArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const { args } = this.read(WorkspaceMcpList);
    const path = await workspacePath(this.api, args.workspace);
    this.print(mcpRows(await this.api.get('/api/workspaces/{workspaceId}/mcp-servers', { path })), mcpTable);
  }
}
