import { agentMcpPath } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { agentArg, mcpServerArg, outputFlag } from '../../../command/flags.js';
import { mcpRows, mcpTable } from '../../../views/mcp-servers.js';

export default class AgentMcpEnable extends ApiCommand {
  static override summary = "Switch one of an agent's MCP servers on";
  static override examples = ['multica agent mcp enable Ada docs'];
  static override args = { agent: agentArg, server: mcpServerArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(AgentMcpEnable);
    const inputs = { path: await agentMcpPath(this.api, args), body: { enabled: true } };
    this.print(mcpRows(await this.api.put('/api/agents/{id}/mcp-servers/{serverId}/enabled', inputs)), mcpTable);
  }
}
