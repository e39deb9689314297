import type { Api } from './api.js';
import { idOf, workspaceIdOf } from './directory.js';
import { byIdOrName, isUuid } from './references.js';
import { targetOf, type Property, type Resource, type Workspace } from './types.js';

type Named = { id: string; name: string };

/** A whole id is passed through, so that the server judges it. Anything else is a name or the start of an id. */
const lookUp =
  (what: string, list: (api: Api) => Promise<Named[]>) =>
  async (api: Api, reference: string): Promise<string> =>
    isUuid(reference) ? reference : byIdOrName(await list(api), reference, what).id;

export const skillIdOf = lookUp('skill', (api) => api.get('/api/skills'));

export const tokenIdOf = lookUp('token of yours', (api) => api.get('/api/tokens'));

export const serviceAccountIdOf = lookUp('service account', (api) => api.get('/api/service-accounts'));

export const webhookIdOf = lookUp('webhook endpoint', async (api) =>
  (await api.get('/api/webhook-endpoints')).map(({ id, url: name }) => ({ id, name })),
);

export const labelIdOf = lookUp('label', async (api) => (await api.get('/api/labels')).labels);

export const projectIdOf = lookUp('project', async (api) =>
  (await api.get('/api/projects/names')).map(({ id, title: name }) => ({ id, name })),
);

export async function statusIdOf(api: Api, reference: string): Promise<string> {
  const { statuses } = await api.get('/api/issue-statuses', { query: { include_archived: true } });
  return (
    statuses.find(({ key }) => key === reference.trim().toLowerCase()) ?? byIdOrName(statuses, reference, 'status')
  ).id;
}

export const allProperties = async (api: Api): Promise<Property[]> =>
  (await api.get('/api/properties', { query: { include_archived: true, counted: false } })).properties;

export const propertyOf = async (api: Api, reference: string): Promise<Property> =>
  byIdOrName(await allProperties(api), reference, 'property');

export async function resourceOf(api: Api, project: string, reference: string): Promise<Resource> {
  const { resources } = await api.get('/api/projects/{id}/resources', {
    path: { id: await projectIdOf(api, project) },
  });
  return byIdOrName(
    resources.map((resource) => ({ ...resource, name: targetOf(resource) })),
    reference,
    'resource of that project',
  );
}

export const runtimeIdOf = lookUp('runtime', async (api) =>
  (await api.get('/api/runtimes')).map(({ id, name, custom_name }) => ({ id, name: custom_name ?? name })),
);

export const runtimeProfileIdOf = lookUp('runtime profile', async (api) => {
  const { runtime_profiles } = await api.get('/api/workspaces/{workspaceId}/runtime-profiles', {
    path: await workspacePath(api),
  });
  return runtime_profiles.map(({ id, display_name: name }) => ({ id, name }));
});

export const invitationIdOf = lookUp('invitation of yours', async (api) =>
  (await api.get('/api/invitations')).map(({ id, workspace_name: name }) => ({ id, name })),
);

export const mcpServerIdOf = (api: Api, reference: string, workspaceId = workspaceIdOf(api)): Promise<string> =>
  lookUp('MCP server', () => api.get('/api/workspaces/{workspaceId}/mcp-servers', { path: { workspaceId } }))(
    api,
    reference,
  );

export async function workspaceOf(api: Api, reference: string): Promise<Workspace> {
  const workspaces = await api.get('/api/workspaces');
  return (
    workspaces.find(({ slug }) => slug === reference.trim().toLowerCase()) ??
    byIdOrName(workspaces, reference, 'workspace of yours')
  );
}

/** The path parameters of the named workspace, or of the current one. */
export async function workspacePath(api: Api, reference?: string): Promise<{ workspaceId: string }> {
  if (!reference) return { workspaceId: workspaceIdOf(api) };
  return { workspaceId: isUuid(reference) ? reference : (await workspaceOf(api, reference)).id };
}

/** The path parameters of a membership, from the person's email, name or user id. */
export async function memberPath(
  api: Api,
  person: string,
  workspace?: string,
): Promise<{ workspaceId: string; memberId: string }> {
  const path = await workspacePath(api, workspace);
  const members = await api.get('/api/workspaces/{workspaceId}/members', { path });
  const people = members.map((member) => ({ ...member, id: member.user_id, memberId: member.id }));
  const { memberId } =
    people.find(({ email }) => email === person.trim().toLowerCase()) ?? byIdOrName(people, person, 'member');
  return { ...path, memberId };
}

export const agentMcpPath = async (api: Api, { agent, server }: { agent: string; server: string }) => ({
  id: await idOf(api, 'agent', agent),
  serverId: await mcpServerIdOf(api, server),
});

export const agentSkillPath = async (api: Api, { agent, skill }: { agent: string; skill: string }) => ({
  id: await idOf(api, 'agent', agent),
  skillId: await skillIdOf(api, skill),
});
