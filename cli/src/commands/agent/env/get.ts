import { idOf } from '../../../api/directory.js';
import { ApiCommand } from '../../../command/api-command.js';
import { agentArg, outputFlag } from '../../../command/flags.js';
import { envTable } from '../../../views/agents.js';

export default class AgentEnvGet extends ApiCommand {
  static override summary = "Show an agent's variables, in clear text";
  static override examples = ['multica agent env get Ada'];
  static override args = { agent: agentArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const { args } = this.read(AgentEnvGet);
    const id = await idOf(this.api, 'agent', args.agent);
    this.print(await this.api.get('/api/agents/{id}/env', { path: { id } }), envTable);
  }
}
