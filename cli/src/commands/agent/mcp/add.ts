import { agentMcpPath } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { agentArg, mcpServerArg, outputFlag } from '../../../command/flags.js';
import { mcpRows, mcpTable } from '../../../views/mcp-servers.js';

export default class AgentMcpAdd extends ApiCommand {
  static override summary = "Give an agent one of the workspace's MCP servers";
  static override examples = ['multica agent mcp add Ada docs'];
  static override args = { agent: agentArg, server: mcpServerArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(AgentMcpAdd);
    const { id, serverId } = await agentMcpPath(this.api, args);
    const servers = await this.api.post('/api/agents/{id}/mcp-servers', {
      path: { id },
      body: { server_id: serverId },
    });
    this.print(mcpRows(servers), mcpTable);
  }
}
