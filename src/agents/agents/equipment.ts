import { isRecord } from '../../platform/collections.js';
import type { Secrets } from '../../platform/config/secrets.js';
import { gather } from '../../platform/database/gather.js';
import { sql, type Queryable } from '../../platform/database/sql.js';
import { BUILT_IN_SKILLS } from '../skills/built-in-skills.js';
import type { SkillBundle } from '../skills/skill-content.js';

interface Row {
  skills: SkillBundle[] | null;
  servers: { name: string; sealed: string }[] | null;
}

/** The skills and the workspace's MCP servers that are switched on for an agent, as a claim carries them. */
export async function readEquipment(
  db: Queryable,
  secrets: Secrets,
  agentId: string,
): Promise<{ skills: SkillBundle[]; mcpServers: Record<string, unknown> }> {
  const [row] = await gather<Row>(
    db,
    sql`
    SELECT
      (SELECT json_agg(json_build_object(
                'id', s.id, 'source', 'workspace', 'name', s.name, 'description', s.description, 'content', s.content,
                'files', (SELECT coalesce(json_agg(json_build_object('path', path, 'content', content) ORDER BY path), '[]')
                          FROM skill_files WHERE skill_id = s.id)) ORDER BY s.name)
       FROM agent_skills b JOIN skills s ON s.id = b.item_id WHERE b.agent_id = ${agentId}::uuid AND b.enabled) AS skills,
      (SELECT json_agg(json_build_object('name', m.name, 'sealed', encode(m.sealed_config, 'hex')) ORDER BY m.name)
       FROM agent_mcp_servers b JOIN mcp_servers m ON m.id = b.item_id WHERE b.agent_id = ${agentId}::uuid AND b.enabled) AS servers`,
  );
  const { skills, servers } = row!;
  return {
    skills: [...(skills ?? []), ...BUILT_IN_SKILLS],
    mcpServers: Object.fromEntries(
      (servers ?? []).map(({ name, sealed }) => [name, secrets.open(Buffer.from(sealed, 'hex'))]),
    ),
  };
}

/** Where a name is in both, the agent's own server wins. */
export function withSharedServers(
  own: Record<string, unknown> | undefined,
  shared: Record<string, unknown>,
): Record<string, unknown> | undefined {
  if (Object.keys(shared).length === 0) return own;
  return { ...own, mcpServers: { ...shared, ...(isRecord(own?.mcpServers) && own.mcpServers) } };
}
