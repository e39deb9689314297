import { idOf } from '../../api/directory.js';
import { ApiCommand } from '../../command/api-command.js';
import { agentArg, outputFlag } from '../../command/flags.js';
import { agentTable } from '../../views/agents.js';

export default class AgentArchive extends ApiCommand {
  static override summary = 'Archive an agent and cancel its runs';
  static override examples = ['multica agent archive Ada'];
  static override args = { agent: agentArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const id = await idOf(this.api, 'agent', this.read(AgentArchive).args.agent);
    this.print(await this.api.post('/api/agents/{id}/archive', { path: { id } }), (agent) => agentTable([agent]));
  }
}
