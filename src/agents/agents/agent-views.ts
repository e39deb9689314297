import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { IsNull } from 'typeorm';
import type { Actor } from '../../access/auth/caller.js';
import { Secrets } from '../../platform/config/secrets.js';
import { Database } from '../../platform/database/database.js';
import { sql, type Queryable } from '../../platform/database/sql.js';
import { forbidden, found, SetupError } from '../../platform/errors.js';
import { Hook } from '../../platform/hook.js';
import { wholeSeconds } from '../../platform/time.js';
import { isOpenToWorkspace, mayManage, maySee } from './agent-access.js';
import type { AgentDto } from './agent.dto.js';
import { Agent } from './agent.entity.js';

/** Which of these agents have a task in hand. */
@Injectable()
export class WorkingAgents extends Hook<[db: Queryable, agentIds: string[]], Promise<Set<string>>> {}

/** Agents as a caller may see them. */
@Injectable()
export class AgentViews implements OnApplicationBootstrap {
  constructor(
    private readonly db: Database,
    private readonly secrets: Secrets,
    private readonly working: WorkingAgents,
  ) {}

  /** With the wrong key every claim for such an agent would fail, so start-up does instead. */
  async onApplicationBootstrap(): Promise<void> {
    const sample = await this.db.row<{ sealed: Buffer }>(sql`
      SELECT coalesce(sealed_env, sealed_mcp_config) AS sealed FROM agents
      WHERE sealed_env IS NOT NULL OR sealed_mcp_config IS NOT NULL LIMIT 1`);
    try {
      if (sample) this.secrets.open(sample.sealed);
    } catch {
      throw new SetupError(
        "MULTICA_SECRET_KEY cannot read this database's secrets: set it to the key that they were saved with.",
      );
    }
  }

  async list(actor: Actor, includeArchived: boolean): Promise<AgentDto[]> {
    const where = { workspace_id: actor.workspaceId, ...(!includeArchived && { archived_at: IsNull() }) };
    const agents = (await this.db.manager.find(Agent, { where, order: { id: 'ASC' } })).filter((agent) =>
      maySee(actor, agent),
    );
    const working = await this.working.call(
      this.db,
      agents.map((agent) => agent.id),
    );
    return agents.map((agent) => this.view(actor, agent, working));
  }

  async get(actor: Actor, id: string): Promise<AgentDto> {
    return this.show(this.db, actor, await this.findVisible(actor, id));
  }

  async findVisible(actor: Actor, id: string): Promise<Agent> {
    const agent = found(await this.db.manager.findOneBy(Agent, { id, workspace_id: actor.workspaceId }), 'agent');
    if (!maySee(actor, agent)) throw forbidden('This agent is private.');
    return agent;
  }

  async show(db: Queryable, actor: Actor, agent: Agent): Promise<AgentDto> {
    return this.view(actor, agent, await this.working.call(db, [agent.id]));
  }

  private view(actor: Actor, stored: Agent, working: Set<string>): AgentDto {
    const { sealed_env: _env, sealed_mcp_config: mcpConfig, env_key_count, ...agent } = stored;
    const readsSecrets = !actor.run && mayManage(actor, agent);
    return {
      ...agent,
      runtime_id: agent.runtime_id ?? '',
      runtime_bound: agent.runtime_id !== null,
      runtime_mode: 'local',
      runtime_config: { ...agent.runtime_config },
      mcp_config: mcpConfig && readsSecrets ? this.secrets.open(mcpConfig) : null,
      mcp_config_redacted: mcpConfig !== null && !readsSecrets,
      has_custom_env: env_key_count > 0,
      custom_env_key_count: env_key_count,
      visibility: isOpenToWorkspace(agent) ? 'workspace' : 'private',
      status: working.has(agent.id) ? 'working' : 'idle',
      skills: [],
      disabled_runtime_skills: [],
      created_at: wholeSeconds(agent.created_at),
      updated_at: wholeSeconds(agent.updated_at),
      archived_at: wholeSeconds(agent.archived_at),
    };
  }
}
