import type { Schemas } from '../../api/types.js';
import { OTHER_ACP_CLI } from './acp-clis.js';
import { acpProvider } from './acp.js';
import { findExecutable, PROVIDERS } from './discover.js';
import type { AgentCli } from './provider.js';

/**
 * The agent CLIs that a workspace's runtime profiles name, and why the others are not offered. Other people wrote the
 * profiles, so their commands are only looked up here, and run only as a task is.
 */
export async function clisFromProfiles(
  profiles: Schemas['RuntimeProfileDto'][],
  paths: Record<string, string> = {},
): Promise<{ clis: AgentCli[]; failed: Schemas['FailedProfileDto'][] }> {
  const [clis, failed]: [AgentCli[], Schemas['FailedProfileDto'][]] = [[], []];
  for (const { id, display_name: name, protocol_family: family, command_name: command, fixed_args: args } of profiles) {
    const provider = [...PROVIDERS, acpProvider({ ...OTHER_ACP_CLI, title: name })].find((one) => one.name === family);
    const executable = await findExecutable(paths[id] ?? command);
    const reason = provider
      ? `${paths[id] ?? command} was not found: install it, or run \`multica runtime profile set-path ${id} --path <path>\`.`
      : `This daemon does not speak "${family}". For a CLI that speaks the Agent Client Protocol, use "acp".`;
    if (provider && executable) clis.push({ provider, executable, version: '', profile: { id, name, args } });
    else failed.push({ profile_id: id, reason });
  }
  return { clis, failed };
}
