import type { Claim } from '../../api/types.js';

/** One entry of an agent's `mcpServers`, which has Claude Code's shape. */
export interface McpServer {
  type?: string;
  command?: string;
  args?: string[];
  env?: Record<string, string>;
  url?: string;
  headers?: Record<string, string>;
}

export const mcpServersOf = ({ mcp_config }: Claim['agent']): [name: string, server: McpServer][] =>
  Object.entries((mcp_config?.mcpServers ?? {}) as Record<string, McpServer>);
