import type { Agent, Schemas } from '../api/types.js';
import { table } from './table.js';

export const agentTable = (agents: Agent[]): string =>
  table(agents, {
    ID: (agent) => agent.id,
    NAME: (agent) => agent.name,
    STATUS: (agent) => agent.status,
    RUNTIME: (agent) => agent.runtime_mode,
    ARCHIVED: (agent) => (agent.archived_at ? 'yes' : ''),
  });

export const envTable = ({ custom_env }: Schemas['AgentEnvDto']): string =>
  table(Object.entries(custom_env), { KEY: ([key]) => key, VALUE: ([, value]) => String(value) });
