import { agentMcpPath } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { agentArg, mcpServerArg, outputFlag } from '../../../command/flags.js';
import { mcpRows, mcpTable } from '../../../views/mcp-servers.js';

export default class AgentMcpRemove extends ApiCommand {
  static override summary = 'Take an MCP server from an agent';
  static override examples = ['multica agent mcp remove Ada docs'];
  static override args = { agent: agentArg, server: mcpServerArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(AgentMcpRemove);
    const path = await agentMcpPath(this.api, args);
    this.print(mcpRows(await this.api.delete('/api/agents/{id}/mcp-servers/{serverId}', { path })), mcpTable);
  }
}
