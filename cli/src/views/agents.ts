import type { Agent } from '../api/types.js';
import { table } from './table.js';

export const agentTable = (agents: Agent[]): string =>
  table(agents, {
    ID: (agent) => agent.id,
    NAME: (agent) => agent.name,
    STATUS: (agent) => agent.status,
    RUNTIME: (agent) => agent.runtime_mode,
    ARCHIVED: (agent) => (agent.archived_at ? 'yes' : ''),
  });
