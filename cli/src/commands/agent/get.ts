import { idOf } from '../../api/directory.js';
import { ApiCommand } from '../../command/api-command.js';
import { agentArg, outputFlag } from '../../command/flags.js';
import { agentTable } from '../../views/agents.js';

export default class AgentGet extends ApiCommand {
  static override summary = 'Show one agent';
  static override examples = ['multica agent get Ada'];
  static override args = { agent: agentArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const id = await idOf(this.api, 'agent', this.read(AgentGet).args.agent);
    this.print(await this.api.get('/api/agents/{id}', { path: { id } }), (agent) => agentTable([agent]));
  }
}
