import type { Schemas } from '../api/types.js';
import { table } from './table.js';

type McpRow = Pick<Schemas['McpServerDto'], 'id' | 'name' | 'transport' | 'enabled'>;

/** Every MCP command prints an array of these, even for one server. */
export const mcpRows = (servers: Schemas['McpServerDto'][]): McpRow[] =>
  servers.map(({ id, name, transport, enabled }) => ({ id, name, transport, enabled }));

export const mcpTable = (servers: McpRow[]): string =>
  table(servers, {
    ID: (server) => server.id,
    NAME: (server) => server.name,
    TRANSPORT: (server) => server.transport,
    ...(servers.some(({ enabled }) => enabled !== undefined) && { ENABLED: (server: McpRow) => server.enabled }),
  });
