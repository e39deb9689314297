import { Flags, type Interfaces } from '@oclif/core';
import type { Api } from '../api/api.js';
import { idOf } from '../api/directory.js';
import { runtimeIdOf } from '../api/lookups.js';
import type { Schemas } from '../api/types.js';
import { UserError } from '../errors.js';
import { objectFrom, readObject, stringsFrom, type JsonObject } from './json-input.js';
import { readRaw, sourceFlags } from './text-input.js';

type Fields = Schemas['UpdateAgentDto'];
type AgentFlags = Interfaces.InferredFlags<typeof agentFieldFlags>;

/** The flags that creating and updating an agent share. */
export const agentFieldFlags = {
  name: Flags.string(),
  runtime: Flags.string({
    helpValue: 'PROVIDER',
    description: 'One of your runtimes, such as claude',
    exclusive: ['runtime-id'],
  }),
  'runtime-id': Flags.string({ helpValue: 'ID', description: 'A runtime from `multica runtime list`' }),
  description: Flags.string({ description: 'Shown to people' }),
  instructions: Flags.string({ description: 'Given to the agent in every run' }),
  model: Flags.string({ description: "By default, the agent CLI's own" }),
  'session-policy': Flags.string({
    helpValue: 'resume|fresh',
    description: 'Whether a follow-up resumes the earlier session',
  }),
  'thinking-level': Flags.string({ description: 'Such as low, medium or high' }),
  'service-tier': Flags.string({ description: "The model provider's tier, if it has several" }),
  'runtime-config': Flags.string({ helpValue: 'JSON', description: 'Settings for its runtime, as an object' }),
  'custom-args': Flags.string({ helpValue: 'JSON', description: 'More arguments for the agent CLI, as an array' }),
  ...sourceFlags('mcp-config', 'Its own MCP servers, as a JSON object; null clears them'),
  visibility: Flags.string({ helpValue: 'private|workspace', description: 'Who may start it' }),
  'permission-mode': Flags.string({
    helpValue: 'private|public_to',
    description: 'The same; it wins over --visibility',
  }),
  'public-to-workspace': Flags.boolean({ description: 'Let every member start it' }),
  'public-to-member': Flags.string({
    multiple: true,
    delimiter: ',',
    helpValue: 'NAME',
    description: 'Let this member start it',
  }),
  'may-manage-agents': Flags.boolean({
    description: 'Let its runs change agents and squads, as the person who started them',
  }),
  'max-concurrent-tasks': Flags.integer({ description: 'From 1 to 50; by default 6' }),
};

export async function agentFieldsFrom(api: Api, flags: AgentFlags): Promise<Fields> {
  const memberIds = await Promise.all((flags['public-to-member'] ?? []).map((member) => idOf(api, 'member', member)));
  const targets = [
    ...(flags['public-to-workspace'] ? [{ target_type: 'workspace' as const }] : []),
    ...memberIds.map((target_id) => ({ target_type: 'member' as const, target_id })),
  ];
  const mcpConfig = await readRaw(flags, 'mcp-config');
  return {
    name: flags.name,
    runtime_id: flags.runtime
      ? await ownRuntime(api, flags.runtime)
      : flags['runtime-id'] && (await runtimeIdOf(api, flags['runtime-id'])),
    description: flags.description,
    instructions: flags.instructions,
    model: flags.model,
    session_policy: flags['session-policy'] as Fields['session_policy'],
    thinking_level: flags['thinking-level'],
    service_tier: flags['service-tier'],
    runtime_config: objectFrom('runtime-config', flags['runtime-config']),
    custom_args: stringsFrom('custom-args', flags['custom-args']),
    mcp_config: mcpConfig?.trim() === 'null' ? null : objectFrom('mcp-config', mcpConfig),
    visibility: flags.visibility as Fields['visibility'],
    permission_mode:
      (flags['permission-mode'] as Fields['permission_mode']) ?? (targets.length > 0 ? 'public_to' : undefined),
    invocation_targets: targets.length > 0 ? targets : undefined,
    may_manage_agents: flags['may-manage-agents'],
    max_concurrent_tasks: flags['max-concurrent-tasks'],
  };
}

export const customEnvFlags = sourceFlags(
  'custom-env',
  'Its variables, as a JSON object. Keep secrets off the command line',
);

export async function customEnvFrom(flags: JsonObject): Promise<Record<string, string> | undefined> {
  const variables = await readObject(flags, 'custom-env');
  if (Object.values(variables ?? {}).some((value) => typeof value !== 'string'))
    throw new UserError('Every value in --custom-env must be a string.');
  return variables as Record<string, string> | undefined;
}

async function ownRuntime(api: Api, provider: string): Promise<string> {
  const own = (await api.get('/api/runtimes', { query: { owner: 'me' } })).filter(
    (one) => one.provider === provider.toLowerCase(),
  );
  if (own.length === 0)
    throw new UserError(`You have no ${provider} runtime. Install that agent CLI and start the daemon.`);
  const [runtime, ...others] = own.length > 1 ? own.filter((one) => one.status === 'online') : own;
  if (runtime && others.length === 0) return runtime.id;
  throw new UserError(
    `You have several ${provider} runtimes. Choose one from \`multica runtime list\` with --runtime-id.`,
  );
}
