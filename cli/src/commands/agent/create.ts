import { Flags } from '@oclif/core';
import type { Schemas } from '../../api/types.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { UserError } from '../../errors.js';
import { agentTable } from '../../views/agents.js';

type Body = Schemas['CreateAgentDto'];

export default class AgentCreate extends ApiCommand {
  static override summary = 'Create an agent';
  static override description = 'Only you can start it, unless you open it to others.';
  static override examples = ['multica agent create --name Ada --runtime claude --instructions "Keep changes small"'];
  static override flags = {
    name: Flags.string({ required: true }),
    runtime: Flags.string({
      helpValue: 'PROVIDER',
      description: 'One of your runtimes, such as claude',
      exclusive: ['runtime-id'],
    }),
    'runtime-id': Flags.string({ helpValue: 'ID', description: 'A runtime from `multica runtime list`' }),
    description: Flags.string({ description: 'Shown to people' }),
    instructions: Flags.string({ description: 'Given to the agent in every run' }),
    model: Flags.string({ description: "By default, the agent CLI's own" }),
    'thinking-level': Flags.string({ description: 'Such as low, medium or high' }),
    visibility: Flags.string({ helpValue: 'private|workspace', description: 'Who may start it' }),
    'permission-mode': Flags.string({
      helpValue: 'private|public_to',
      description: 'The same; it wins over --visibility',
    }),
    'public-to-workspace': Flags.boolean({ description: 'Let every member start it' }),
    'public-to-member': Flags.string({
      multiple: true,
      delimiter: ',',
      helpValue: 'ID',
      description: 'Let this user start it',
    }),
    'max-concurrent-tasks': Flags.integer({ description: 'From 1 to 50; by default 6' }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(AgentCreate);
    const targets = [
      ...(flags['public-to-workspace'] ? [{ target_type: 'workspace' as const }] : []),
      ...(flags['public-to-member'] ?? []).map((target_id) => ({ target_type: 'member' as const, target_id })),
    ];
    const body: Body = {
      name: flags.name,
      runtime_id: flags['runtime-id'] ?? (await this.ownRuntime(flags.runtime)),
      description: flags.description,
      instructions: flags.instructions,
      model: flags.model,
      thinking_level: flags['thinking-level'],
      visibility: flags.visibility as Body['visibility'],
      permission_mode:
        (flags['permission-mode'] as Body['permission_mode']) ?? (targets.length > 0 ? 'public_to' : undefined),
      invocation_targets: targets.length > 0 ? targets : undefined,
      max_concurrent_tasks: flags['max-concurrent-tasks'],
    };
    this.print(await this.api.post('/api/agents', { body }), (agent) => agentTable([agent]));
  }

  private async ownRuntime(provider: string | undefined): Promise<string> {
    if (!provider)
      throw new UserError(
        'Say where the agent runs: --runtime claude, or --runtime-id with an id from `multica runtime list`.',
      );
    const own = (await this.api.get('/api/runtimes', { query: { owner: 'me' } })).filter(
      (one) => one.provider === provider.toLowerCase(),
    );
    const [runtime, ...others] = own.length > 1 ? own.filter((one) => one.status === 'online') : own;
    if (own.length === 0)
      throw new UserError(`You have no ${provider} runtime. Install that agent CLI and start the daemon.`);
    if (!runtime || others.length > 0)
      throw new UserError(
        `You have several ${provider} runtimes. Choose one from \`multica runtime list\` with --runtime-id.`,
      );
    return runtime.id;
  }
}
