import { byIdOrName, isUuid } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { agentArg, outputFlag } from '../../command/flags.js';
import { agentTable } from '../../views/agents.js';

export default class AgentRestore extends ApiCommand {
  static override summary = 'Bring an archived agent back';
  static override examples = ['multica agent restore Ada'];
  static override args = { agent: agentArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const { agent } = this.read(AgentRestore).args;
    const id = isUuid(agent)
      ? agent
      : byIdOrName(await this.api.get('/api/agents', { query: { include_archived: true } }), agent, 'agent').id;
    this.print(await this.api.post('/api/agents/{id}/restore', { path: { id } }), (restored) => agentTable([restored]));
  }
}
