import { Flags } from '@oclif/core';
import { agentFieldFlags, agentFieldsFrom, customEnvFlags, customEnvFrom } from '../../command/agent-fields.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { UserError } from '../../errors.js';
import { agentTable } from '../../views/agents.js';

export default class AgentCreate extends ApiCommand {
  static override summary = 'Create an agent';
  static override description = 'Only you can start it, unless you open it to others.';
  static override examples = ['multica agent create --name Ada --runtime claude --instructions "Keep changes small"'];
  static override flags = {
    ...agentFieldFlags,
    name: Flags.string({ required: true }),
    ...customEnvFlags,
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(AgentCreate);
    const { runtime_id, ...fields } = await agentFieldsFrom(this.api, flags);
    if (!runtime_id)
      throw new UserError(
        'Say where the agent runs: --runtime claude, or --runtime-id with an id from `multica runtime list`.',
      );
    const body = { ...fields, name: flags.name, runtime_id, custom_env: await customEnvFrom(flags) };
    this.print(await this.api.post('/api/agents', { body }), (agent) => agentTable([agent]));
  }
}
