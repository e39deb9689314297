import { invalid } from '../../platform/errors.js';
import type { AgentSettingsDto } from './agent.dto.js';
import type { Agent, InvocationTarget } from './agent.entity.js';

export type AccessSettings = Pick<Agent, 'permission_mode' | 'invocation_targets' | 'may_manage_agents'>;

export const OWNER_ONLY: AccessSettings = {
  permission_mode: 'private',
  invocation_targets: [],
  may_manage_agents: false,
};

/** The access settings that result from a request, which may state them in either of two forms. */
export function requestedAccess(current: AccessSettings, input: AgentSettingsDto, workspaceId: string): AccessSettings {
  const may_manage_agents = input.may_manage_agents ?? current.may_manage_agents;
  const fromVisibility = input.visibility && (input.visibility === 'workspace' ? 'public_to' : 'private');
  const mode = input.permission_mode ?? fromVisibility ?? (input.invocation_targets?.length ? 'public_to' : undefined);
  // An empty list with no mode takes everyone's access away. It must never read as "the whole workspace".
  if (mode === 'private' || (!mode && input.invocation_targets)) return { ...OWNER_ONLY, may_manage_agents };
  if (!mode) return { ...current, may_manage_agents };

  const everyone: InvocationTarget = { target_type: 'workspace', target_id: workspaceId };
  const targets = (input.invocation_targets ?? []).map(({ target_type, target_id }): InvocationTarget => {
    if (target_type === 'workspace') return everyone;
    if (!target_id) throw invalid(`invocation_targets: a ${target_type} target needs a target_id.`);
    return { target_type, target_id };
  });
  return { permission_mode: mode, invocation_targets: targets.length > 0 ? targets : [everyone], may_manage_agents };
}
