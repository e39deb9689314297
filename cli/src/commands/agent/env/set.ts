import { idOf } from '../../../api/directory.js';
import { customEnvFlags, customEnvFrom } from '../../../command/agent-fields.js';
import { ApiCommand } from '../../../command/api-command.js';
import { agentArg, outputFlag } from '../../../command/flags.js';
import { requireGiven } from '../../../command/text-input.js';

export default class AgentEnvSet extends ApiCommand {
  static override summary = "Replace all of an agent's variables";
  static override description = 'The value **** keeps what is stored under that name, and {} removes them all.';
  static override examples = ['multica agent env set Ada --custom-env-file secrets.json'];
  static override args = { agent: agentArg };
  static override flags = { ...customEnvFlags, output: outputFlag('json') };

  async run(): Promise<void> {
    const { args, flags } = this.read(AgentEnvSet);
    const body = { custom_env: requireGiven('custom-env', await customEnvFrom(flags)) };
    const id = await idOf(this.api, 'agent', args.agent);
    this.print(
      await this.api.put('/api/agents/{id}/env', { path: { id }, body }),
      ({ custom_env }) => `The agent has ${Object.keys(custom_env).length} variables.`,
    );
  }
}
