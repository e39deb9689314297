import type { Stack } from '../stack/stack.js';
import { Audience } from './audience.js';
import { Caller } from './caller.js';

/** The people, agents and autopilot of one workspace, made through the API, and the daemons of those agents. */
export async function assembleTeam(stack: Stack) {
  const signIn = async (email: string) => new Caller(stack.url, (await stack.admin('token', '--email', email)).stdout);
  const [founder, guest] = await Promise.all(['owner@example.com', 'colleague@example.com'].map(signIn));
  const workspace = await founder.post('/api/workspaces', { name: 'Chaos', slug: 'chaos' });
  const [owner, colleague] = [founder.in(workspace), guest.in(workspace)];
  const invitation = await owner.post(`/api/workspaces/${workspace.id}/members`, {
    email: 'colleague@example.com',
    role: 'member',
  });
  await guest.post(`/api/invitations/${invitation.id}/accept`);

  await Promise.all([
    stack.startDaemon('daemon-1', 'stand-in', owner.token),
    stack.startDaemon('daemon-2', 'stand-in', owner.token),
    stack.startDaemon('daemon-3', 'claude', owner.token),
  ]);
  const runtimes = await owner.get('/api/runtimes');
  const agentOn = (daemon: string, name: string, max_concurrent_tasks: number) => {
    const runtime = runtimes.find(({ name, provider }) => provider === 'claude' && name.includes(daemon));
    return owner.post('/api/agents', { name, runtime_id: runtime.id, visibility: 'workspace', max_concurrent_tasks });
  };
  const standIns = await Promise.all([1, 2, 3, 4].map((n) => agentOn(`daemon-${1 + (n % 2)}`, `Stand-in ${n}`, 6)));
  const claude = await agentOn('daemon-3', 'Claude', 1);

  const autopilot = await owner.post('/api/autopilots', {
    title: 'Triage',
    assignee_id: standIns[0].id,
    execution_mode: 'run_only',
  });
  const webhook = await owner.post(`/api/autopilots/${autopilot.id}/triggers`, { kind: 'webhook' });
  const audience = new Audience(owner);
  void audience.follow();
  return { owner, colleague, audience, standIns, claude, webhookPath: webhook.webhook_path };
}

export type Team = Awaited<ReturnType<typeof assembleTeam>>;
