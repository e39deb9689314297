/** What `multica --help` says of each group of commands. */
export const TOPICS: Record<string, string> = {
  admin: "Work straight on the server's database",
  agent: 'Create, change and inspect agents',
  auth: 'See who is signed in',
  daemon: 'Run agents on this machine',
  issue: 'File, read and change issues, and watch their runs',
  'issue:comment': "Read and write an issue's comments",
  'issue:subscriber': 'See who follows an issue',
  repo: "List the workspace's repositories, and check them out in a task",
  runtime: 'Manage the agent CLIs that daemons offer',
  server: 'Run the server alone',
  setup: 'Connect this machine to a server',
  squad: 'Group agents under a leader who hands out the work',
  'squad:member': "Change a squad's agents and people",
  workspace: 'Create and choose workspaces',
};
