import { Flags } from '@oclif/core';
import { idOf } from '../../api/directory.js';
import { agentFieldFlags, agentFieldsFrom, customEnvFlags, customEnvFrom } from '../../command/agent-fields.js';
import { ApiCommand } from '../../command/api-command.js';
import { agentArg, outputFlag } from '../../command/flags.js';
import { UserError } from '../../errors.js';
import { agentTable } from '../../views/agents.js';

export default class AgentCopy extends ApiCommand {
  static override summary = 'Create an agent from another';
  static override description =
    'Variables, MCP settings and runtime settings are not copied, since they may hold secrets.';
  static override examples = ['multica agent copy Ada --name Bo'];
  static override args = { agent: agentArg };
  static override flags = {
    ...agentFieldFlags,
    ...customEnvFlags,
    'no-skills': Flags.boolean({ description: 'Leave out its skills' }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(AgentCopy);
    const given = await agentFieldsFrom(this.api, flags);
    const source = await this.api.get('/api/agents/{id}', { path: { id: await idOf(this.api, 'agent', args.agent) } });
    const moves = given.runtime_id !== undefined && given.runtime_id !== source.runtime_id;
    if (moves && given.model === undefined)
      throw new UserError('Another runtime may not have the same models. Give --model, or --model "" for its default.');
    const { description, instructions, avatar_url, custom_args, max_concurrent_tasks, session_policy } = source;
    const { model, thinking_level, service_tier, permission_mode, invocation_targets } = source;
    const body = {
      name: `${source.name} (copy)`,
      runtime_id: source.runtime_id,
      description,
      instructions,
      avatar_url: avatar_url ?? undefined,
      custom_args,
      max_concurrent_tasks,
      session_policy,
      ...(!moves && { model, thinking_level, service_tier }),
      ...(!given.visibility && !given.permission_mode && { permission_mode, invocation_targets }),
      ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
      custom_env: await customEnvFrom(flags),
      skill_ids: flags['no-skills'] ? [] : source.skills.filter(({ enabled }) => enabled).map(({ id }) => id),
    };
    this.print(await this.api.post('/api/agents', { body }), (agent) => agentTable([agent]));
  }
}
