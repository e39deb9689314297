import { readdirSync } from 'node:fs';
import { assignedTo, mention, type World } from './team.js';

/** Each file gives `ROUTES` and, if they need more than the common things, `furnish`. */
const tables = [];
for (const file of readdirSync('test/api/routes')) tables.push(await import(`../api/routes/${file}`));
export const ROUTES = Object.assign({}, ...tables.map((table) => table.ROUTES));

export const tableOf = (operationId: string) => tables.find((table) => operationId in table.ROUTES);

/** A workspace whose owner made everything in it, with a plain member and a run that the owner started. */
async function furnish(world: World) {
  const team = await world.team();
  const [member, other, agent, worker] = await Promise.all([team.member(), team.member(), team.agent(), team.worker()]);
  const squad = await team.squad(agent);
  await team.owner.post(`/api/squads/${squad.id}/members`, { member_type: 'member', member_id: other.id });
  const issue = await team.issue({ ...assignedTo(squad, 'squad'), suppress_run: true });
  const comment = await team.comment(issue, mention(agent));
  const task = await team.daemon.begin();
  await team.issueFor(worker);
  const members = await team.owner.get(`/api/workspaces/${team.id}/members`);
  return {
    team,
    member,
    other,
    agent,
    squad,
    issue,
    comment,
    task,
    run: (await worker.daemon.begin()).api,
    runtime: { id: team.daemon.runtimeId },
    membership: members.find(({ user_id }) => user_id === other.id),
    invitation: await team.owner.post(`/api/workspaces/${team.id}/members`, { email: `guest-${team.id}@example.com` }),
    skill: await team.owner.post('/api/skills', { name: 'Review', files: [{ path: 'notes.md' }] }),
    mcpServer: await team.owner.post(`/api/workspaces/${team.id}/mcp-servers`, {
      name: 'docs',
      config: { command: 'docs' },
    }),
    profile: await team.owner.post(`/api/workspaces/${team.id}/runtime-profiles`, {
      display_name: 'Wrapper',
      protocol_family: 'claude',
      command_name: 'wrapper',
    }),
    token: await team.owner.post('/api/tokens', { name: 'Spare' }),
    modelList: await team.owner.post(`/api/runtimes/${team.daemon.runtimeId}/models`),
  };
}

/** The common things, and those of the operation's own table. */
export async function furnishFor(world: World, operationId: string) {
  const common = await furnish(world);
  return { ...common, ...(await tableOf(operationId).furnish?.(common, world)) };
}
