import { idOf } from '../../../api/directory.js';
import { ApiCommand } from '../../../command/api-command.js';
import { agentArg, outputFlag } from '../../../command/flags.js';
import { mcpRows, mcpTable } from '../../../views/mcp-servers.js';

export default class AgentMcpList extends ApiCommand {
  static override summary = "List the workspace's MCP servers that an agent has";
  static override examples = ['multica agent mcp list Ada'];
  static override args = { agent: agentArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(AgentMcpList);
    const id = await idOf(this.api, 'agent', args.agent);
    this.print(mcpRows(await this.api.get('/api/agents/{id}/mcp-servers', { path: { id } })), mcpTable);
  }
}
