// The short lists that most screens need. Each hook gives an empty list until its answer has come.
import { useMemo } from 'react';
import { say, type Text } from '@/lib/i18n';
import { t } from '@/ui/texts';
import { useGet, type RoutePattern } from './queries';
import { useSession } from './session';
import type { Agent, Label, Member, Project, Squad, Status } from './types';

const NONE: never[] = [];

export const DIRECTORY_RULES: Record<string, RoutePattern[]> = {
  'workspace:*': ['/api/workspaces', '/api/workspaces/{workspaceId}'],
  'member:*': ['/api/workspaces/{workspaceId}/members', '/api/agents'],
  'invitation:*': ['/api/invitations', '/api/workspaces/{workspaceId}/invitations'],
  auth_ack: ['/api/invitations'],
  'agent:*': ['/api/agents', '/api/agents/{id}'],
  'squad:*': ['/api/squads*'],
  'issue_status:*': ['/api/issue-statuses'],
  'label:*': ['/api/labels*'],
  'project:*': ['/api/projects*'],
  'daemon:register': ['/api/runtimes'],
};

export function useMembers(): Member[] {
  const workspaceId = useSession().workspace.id;
  return useGet('/api/workspaces/{workspaceId}/members', { path: { workspaceId } }).data ?? NONE;
}

/** With the archived ones, whose names old issues still show. */
export const useAgents = (): Agent[] => useGet('/api/agents', { query: { include_archived: true } }).data ?? NONE;

export const useSquads = (): Squad[] => useGet('/api/squads').data ?? NONE;

export const useLabels = (): Label[] =>
  useGet('/api/labels', { query: { resource_type: 'issue' } }).data?.labels ?? NONE;

export const useProjects = (): Pick<Project, 'id' | 'title'>[] => useGet('/api/projects/names').data ?? NONE;

/** In board order, with the archived ones, which an issue may still have. */
export const useStatuses = (): Status[] =>
  useGet('/api/issue-statuses', { query: { include_archived: true } }).data?.statuses ?? NONE;

const BUILT_IN_STATUSES: Record<Status['category'], Text> = {
  backlog: ['Backlog', '待规划'],
  todo: ['Todo', '待办'],
  in_progress: ['In Progress', '进行中'],
  in_review: ['In Review', '审核中'],
  blocked: ['Blocked', '受阻'],
  done: ['Done', '已完成'],
  cancelled: ['Cancelled', '已取消'],
};

/** Built-in statuses are translated, and a workspace's own are as it named them. */
export const statusName = ({ is_system, category, name }: Pick<Status, 'is_system' | 'category' | 'name'>): string =>
  is_system ? say(BUILT_IN_STATUSES[category]) : name;

/** A person, agent or squad. A person's id is their user id. */
export interface Actor {
  type: 'member' | 'agent' | 'squad' | 'system';
  id: string;
  name: string;
  avatar_url?: string | null;
  archived?: boolean;
}

export function useActors(): Actor[] {
  const [members, agents, squads] = [useMembers(), useAgents(), useSquads()];
  return useMemo(
    () => [
      ...members.map(({ user_id, name, avatar_url }): Actor => ({ type: 'member', id: user_id, name, avatar_url })),
      ...agents.map(({ id, name, avatar_url, archived_at }): Actor => ({
        type: 'agent',
        id,
        name,
        avatar_url,
        archived: archived_at !== null,
      })),
      ...squads.map(({ id, name, avatar_url }): Actor => ({ type: 'squad', id, name, avatar_url })),
    ],
    [members, agents, squads],
  );
}

/** Finds who is behind a type and an id. Someone who has left, or a private agent, gets a general name. */
export function useActorLookup(): (type: string | null | undefined, id: string | null | undefined) => Actor {
  const actors = useActors();
  return (type, id) => {
    const kind = type === 'member' || type === 'agent' || type === 'squad' ? type : 'system';
    const found = actors.find((actor) => actor.type === kind && actor.id === id);
    return found ?? { type: kind, id: id ?? '', name: t[`unknown_${kind}`] };
  };
}
