import { Flags } from '@oclif/core';
import { idOf } from '../../api/directory.js';
import { agentFieldFlags, agentFieldsFrom } from '../../command/agent-fields.js';
import { ApiCommand } from '../../command/api-command.js';
import { agentArg, outputFlag, someChange } from '../../command/flags.js';
import { agentTable } from '../../views/agents.js';

export default class AgentUpdate extends ApiCommand {
  static override summary = 'Change an agent, from its next run on';
  static override examples = ['multica agent update Ada --public-to-workspace --max-concurrent-tasks 2'];
  static override args = { agent: agentArg };
  static override flags = {
    ...agentFieldFlags,
    status: Flags.string({ description: "Ignored: an agent's status follows from its runs" }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(AgentUpdate);
    const { status, ...body } = someChange({ ...(await agentFieldsFrom(this.api, flags)), status: flags.status });
    if (status) this.say("--status was ignored: an agent's status follows from its runs.");
    const id = await idOf(this.api, 'agent', args.agent);
    this.print(await this.api.put('/api/agents/{id}', { path: { id }, body }), (agent) => agentTable([agent]));
  }
}
