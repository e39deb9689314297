import { idOf } from '../../api/directory.js';
import { agentFieldFlags, agentFieldsFrom } from '../../command/agent-fields.js';
import { ApiCommand } from '../../command/api-command.js';
import { agentArg, outputFlag, someChange } from '../../command/flags.js';
import { agentTable } from '../../views/agents.js';

export default class AgentUpdate extends ApiCommand {
  static override summary = 'Change an agent, from its next run on';
  static override examples = ['multica agent update Ada --public-to-workspace --max-concurrent-tasks 2'];
  static override args = { agent: agentArg };
  static override flags = { ...agentFieldFlags, output: outputFlag('json') };

  async run(): Promise<void> {
    const { args, flags } = this.read(AgentUpdate);
    const body = someChange(await agentFieldsFrom(this.api, flags));
    const id = await idOf(this.api, 'agent', args.agent);
    this.print(await this.api.put('/api/agents/{id}', { path: { id }, body }), (agent) => agentTable([agent]));
  }
}
