// For each operation: the statuses that a stranger, a member of another workspace, a plain member and a task token
// get, in that order, when they aim a valid request at the things of the workspace's owner.

const PUBLIC = '200 200 200 200';
export const READ = '401 404 200 200';
export const CREATE = '401 404 201 201';
export const OWNERS_ONLY = '401 404 403 403';
/** Anyone's own, outside any workspace. */
export const PERSONAL = '401 200 200 403';
export const MEMBERS_ONLY = '401 404 200 403';

export const the = (name: string, body?) => (things) => ({ id: things[name].id, body });
export const sending = (body) => () => ({ body });
const seat = ({ squad, other }) => ({
  id: squad.id,
  body: { member_type: 'member', member_id: other.id, role: 'Any' },
});
const agentSkill = ({ agent, skill }) => ({
  id: agent.id,
  skillId: skill.id,
  body: { enabled: false, skill_ids: [skill.id] },
});
const agentServer = ({ agent, mcpServer }) => ({
  id: agent.id,
  serverId: mcpServer.id,
  body: { enabled: false, server_id: mcpServer.id },
});
export const issueIds =
  (more = {}) =>
  ({ issue }) => ({ body: { issue_ids: [issue.id], ...more } });

export const API_ROUTES = {
  getHealth: [PUBLIC],
  getHealthz: [PUBLIC],
  getReadiness: [PUBLIC],
  getConfig: [PUBLIC],

  getMe: ['401 200 200 200'],
  updateMe: [PERSONAL, sending({ name: 'New' })],
  listTokens: [PERSONAL],
  createToken: ['401 201 201 403', sending({ name: 'New' })],
  renewToken: [PERSONAL],
  revokeToken: ['401 204 204 403', the('token')],

  listWorkspaces: ['401 200 200 200'],
  createWorkspace: ['401 201 201 403', ({ team }) => ({ body: { name: 'New', slug: `new-${team.id}` } })],
  getWorkspace: [READ],
  updateWorkspace: [OWNERS_ONLY, sending({ name: 'New' })],
  putWorkspace: [OWNERS_ONLY, sending({ name: 'New' })],
  deleteWorkspace: [OWNERS_ONLY],
  listMembers: [READ],
  changeMemberRole: [OWNERS_ONLY, ({ membership }) => ({ memberId: membership.id, body: { role: 'admin' } })],
  removeMember: [OWNERS_ONLY, ({ membership }) => ({ memberId: membership.id })],
  leaveWorkspace: ['401 404 204 403'],
  inviteMember: [OWNERS_ONLY, sending({ email: 'new@example.com' })],
  listInvitations: [MEMBERS_ONLY],
  revokeInvitation: [OWNERS_ONLY, the('invitation')],
  listMyInvitations: [PERSONAL],
  getInvitation: ['401 403 403 403', the('invitation')],
  acceptInvitation: ['401 403 403 403', the('invitation')],
  declineInvitation: ['401 403 403 403', the('invitation')],

  listAgents: [READ],
  createAgent: [OWNERS_ONLY, ({ runtime }) => ({ body: { name: 'New', runtime_id: runtime.id } })],
  getAgent: [READ, the('agent')],
  updateAgent: [OWNERS_ONLY, the('agent', { name: 'New' })],
  archiveAgent: [OWNERS_ONLY, the('agent')],
  restoreAgent: [OWNERS_ONLY, the('agent')],
  listAgentRuns: [READ, the('agent')],
  cancelAgentTasks: [OWNERS_ONLY, the('agent')],
  getAgentTaskSnapshot: [READ],

  getAgentEnv: [OWNERS_ONLY, the('agent')],
  setAgentEnv: [OWNERS_ONLY, the('agent', { custom_env: {} })],
  listAgentSkills: [READ, the('agent')],
  setAgentSkills: [OWNERS_ONLY, agentSkill],
  addAgentSkills: [OWNERS_ONLY, agentSkill],
  enableAgentSkill: [OWNERS_ONLY, agentSkill],
  removeAgentSkill: [OWNERS_ONLY, agentSkill],
  listAgentMcpServers: [READ, the('agent')],
  addAgentMcpServer: [OWNERS_ONLY, agentServer],
  enableAgentMcpServer: [OWNERS_ONLY, agentServer],
  removeAgentMcpServer: [OWNERS_ONLY, agentServer],

  listSkills: [READ],
  createSkill: ['401 404 201 403', sending({ name: 'New' })],
  // Whoever passes the guard is told that this is no git URL.
  importSkill: ['401 404 400 403', sending({ url: 'file:///skill' })],
  searchSkills: ['401 404 502 502'],
  getSkill: [READ, the('skill')],
  updateSkill: [OWNERS_ONLY, the('skill', { name: 'New' })],
  deleteSkill: [OWNERS_ONLY, the('skill')],
  refreshSkill: [OWNERS_ONLY, the('skill')],
  listSkillFiles: [READ, the('skill')],
  putSkillFile: [OWNERS_ONLY, the('skill', { path: 'new.md' })],
  deleteSkillFile: [OWNERS_ONLY, ({ skill }) => ({ id: skill.id, fileId: skill.files[0].id })],

  listMcpServers: [READ],
  createMcpServer: [OWNERS_ONLY, sending({ name: 'new', config: { command: 'new' } })],
  updateMcpServer: [OWNERS_ONLY, the('mcpServer', { name: 'new' })],
  deleteMcpServer: [OWNERS_ONLY, the('mcpServer')],

  listRuntimeProfiles: [READ],
  listEnabledRuntimeProfiles: [MEMBERS_ONLY],
  createRuntimeProfile: [OWNERS_ONLY, sending({ display_name: 'New', protocol_family: 'claude', command_name: 'new' })],
  getRuntimeProfile: [READ, the('profile')],
  updateRuntimeProfile: [OWNERS_ONLY, the('profile', { enabled: false })],
  putRuntimeProfile: [OWNERS_ONLY, the('profile', { enabled: false })],
  deleteRuntimeProfile: [OWNERS_ONLY, the('profile')],

  listRuntimes: [READ],
  updateRuntime: [OWNERS_ONLY, the('runtime', { custom_name: 'New' })],
  deleteRuntime: [OWNERS_ONLY, the('runtime')],
  unbindAgentsAndDeleteRuntime: [OWNERS_ONLY, the('runtime', { expected_active_agent_ids: [] })],
  requestModelList: [MEMBERS_ONLY],
  getModelList: [MEMBERS_ONLY, the('modelList')],

  listSquads: [READ],
  createSquad: ['401 404 201 403', ({ agent }) => ({ body: { name: 'New', leader_id: agent.id } })],
  getSquad: [READ, the('squad')],
  updateSquad: [OWNERS_ONLY, the('squad', { name: 'New' })],
  archiveSquad: [OWNERS_ONLY, the('squad')],
  listSquadMembers: [READ, the('squad')],
  getSquadStatus: [READ, the('squad')],
  addSquadMember: [OWNERS_ONLY, seat],
  setSquadRole: [OWNERS_ONLY, seat],
  removeSquadMember: [OWNERS_ONLY, seat],
  recordSquadEvaluation: [OWNERS_ONLY, sending({ outcome: 'action' })],

  listIssues: [READ],
  createIssue: [CREATE, sending({ title: 'New' })],
  getIssue: [READ],
  updateIssue: [READ, sending({ title: 'New' })],
  updateIssues: [READ, issueIds({ updates: { priority: 'low' } })],
  deleteIssue: ['401 404 204 403'],
  deleteIssues: [MEMBERS_ONLY, issueIds()],
  getTimeline: [READ],
  listSubscribers: [READ],
  subscribe: [READ],
  unsubscribe: [READ],
  listComments: [READ],
  postComment: [CREATE, sending({ content: 'New' })],
  editComment: [OWNERS_ONLY, the('comment', { content: 'New' })],
  deleteComment: [OWNERS_ONLY, the('comment')],
  listInbox: [MEMBERS_ONLY],
  countUnread: [MEMBERS_ONLY],

  previewComment: [READ, sending({ content: 'New' })],
  previewIssueWrites: [READ, issueIds({ status: 'todo' })],
  explainIssue: [READ],
  rerunIssue: ['401 404 202 202'],
  listIssueRuns: [READ],
  listUnfinishedRuns: [READ],
  getTask: [READ, the('task')],
  listMessages: [READ, the('task')],
  cancelTask: [READ, the('task')],
  cancelIssueTask: [READ, the('task')],

  getIssueUsage: [READ],
  getRuntimeUsage: [READ, the('runtime')],
  getRuntimeUsageByAgent: [READ, the('runtime')],
  getRuntimeUsageByHour: [READ, the('runtime')],
  getRuntimeActivity: [READ, the('runtime')],
  getDailyUsage: [READ],
  getUsageByAgent: [READ],
  getUsageByPerson: [READ],
  getDailyRunTime: [READ],
  getRunTimeByAgent: [READ],
  getDailyFailures: [READ],
  getFailuresByAgent: [READ],
};
