import { Args } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { agentTable } from '../../views/agents.js';

export default class AgentGet extends ApiCommand {
  static override summary = 'Show one agent';
  static override examples = ['multica agent get <id>'];
  static override args = { id: Args.string({ required: true, description: "The agent's id" }) };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const { args } = this.read(AgentGet);
    this.print(await this.api.get('/api/agents/{id}', { path: args }), (agent) => agentTable([agent]));
  }
}
