import type { Repo } from '../../access/workspaces/workspace.entity.js';
import type { Agent } from '../../agents/agents/agent.entity.js';
import { readEquipment, withSharedServers } from '../../agents/agents/equipment.js';
import type { Secrets } from '../../platform/config/secrets.js';
import { gather } from '../../platform/database/gather.js';
import { sql, type Queryable } from '../../platform/database/sql.js';
import { wholeSeconds, type Instant } from '../../platform/time.js';
import { SPOILS_SESSION } from '../queue/retry-policy.js';
import { ACTIVE, commentIdsOf, type Task } from '../queue/task.js';
import type { ClaimDto, SiblingRunDto, SkillBundleDto } from './claim.dto.js';
import { PROJECT_COLUMNS, projectFields, type ProjectColumns } from './claimed-project.js';

const MAX_SIBLINGS = 5;

/** The earlier run whose session and workdir this one would go on with. */
interface Prior {
  runtime_id: string;
  session_id: string | null;
  work_dir: string | null;
  failure_reason: string | null;
  retired: boolean;
}

type AgentSettings =
  'name' | 'instructions' | 'model' | 'thinking_level' | 'service_tier' | 'custom_args' | 'runtime_config';

interface Row
  extends ProjectColumns, Pick<Agent, AgentSettings | 'session_policy' | 'sealed_env' | 'sealed_mcp_config'> {
  workspace_context: string | null;
  repos: Repo[];
  issue_title: string | null;
  issue_identifier: string | null;
  owner_name: string;
  owner_profile: string;
  prior: Prior | null;
  previous_start: Instant | null;
  new_comment_count: number;
  siblings: SiblingRunDto[] | null;
}

/** A task stores pointers. Everything here is read at the claim, so it is as fresh as it can be. */
export async function readContext(
  db: Queryable,
  secrets: Secrets,
  task: Task,
): Promise<Partial<ClaimDto> & Pick<ClaimDto, 'agent'>> {
  const [[row], { skills, mcpServers }] = await Promise.all([
    readRows(db, task),
    readEquipment(db, secrets, task.agent_id),
  ]);
  return claimFields(task, row!, secrets, skills, mcpServers);
}

function readRows(db: Queryable, task: Task): Promise<Row[]> {
  const sharesSession =
    task.origin_type === 'chat' ? sql`origin_id = ${task.origin_id}::uuid` : sql`issue_id = i.id AND agent_id = a.id`;
  return gather(
    db,
    sql`
    SELECT a.name, a.instructions, a.session_policy, a.model, a.thinking_level, a.service_tier, a.custom_args, a.runtime_config,
           a.sealed_env, a.sealed_mcp_config, w.context AS workspace_context, w.repos, i.title AS issue_title,
           w.issue_prefix || '-' || i.number AS issue_identifier, u.name AS owner_name,
           u.profile_description AS owner_profile, previous.started_at AS previous_start, ${PROJECT_COLUMNS},
           (SELECT count(*) FROM comments c
            WHERE c.issue_id = i.id AND c.created_at > previous.started_at AND c.author_id IS DISTINCT FROM a.id
              AND c.id <> ALL(${commentIdsOf(task)}::uuid[])) AS new_comment_count,
           (SELECT json_build_object(
                     'runtime_id', p.runtime_id, 'session_id', p.session_id, 'work_dir', p.work_dir,
                     'failure_reason', p.failure_reason,
                     'retired', EXISTS (SELECT FROM agent_task_queue
                                        WHERE ${sharesSession} AND retired_session_id = p.session_id))
            FROM agent_task_queue p
            WHERE ${sharesSession} AND p.id <> ${task.id}::uuid
              AND p.id = coalesce(${task.rerun_of_task_id}::uuid, p.id) AND (p.session_id IS NOT NULL OR p.work_dir IS NOT NULL)
            ORDER BY p.session_id IS NULL, p.dispatched_at DESC LIMIT 1) AS prior,
           (SELECT json_agg(s) FROM (
              SELECT o.id AS task_id, o.issue_id, w.issue_prefix || '-' || other.number AS issue_identifier,
                     other.title AS issue_title, o.status, o.created_at, o.started_at
              FROM agent_task_queue o, LATERAL (SELECT number, title FROM issues WHERE id = o.issue_id LIMIT 1) other
              WHERE o.agent_id = a.id AND o.status IN ${ACTIVE} AND o.id <> ${task.id}::uuid
              ORDER BY o.status <> 'running', o.created_at LIMIT ${MAX_SIBLINGS}::int) s) AS siblings
    FROM agents a
    JOIN workspaces w ON w.id = ${task.workspace_id}::uuid
    JOIN runtimes r ON r.id = ${task.runtime_id}::uuid
    JOIN users u ON u.id = r.owner_id
    LEFT JOIN issues i ON i.id = ${task.issue_id}::uuid
    LEFT JOIN LATERAL (
      SELECT max(started_at) AS started_at FROM agent_task_queue WHERE ${sharesSession}
    ) previous ON true
    WHERE a.id = ${task.agent_id}::uuid`,
  );
}

function claimFields(
  task: Task,
  row: Row,
  secrets: Secrets,
  skills: SkillBundleDto[],
  mcpServers: Record<string, unknown>,
): Partial<ClaimDto> & Pick<ClaimDto, 'agent'> {
  return {
    agent: {
      id: task.agent_id,
      name: row.name,
      instructions: row.instructions,
      model: row.model || undefined,
      thinking_level: row.thinking_level || undefined,
      service_tier: row.service_tier || undefined,
      custom_args: row.custom_args,
      runtime_config: { ...row.runtime_config },
      custom_env: row.sealed_env ? secrets.open(row.sealed_env) : undefined,
      mcp_config: withSharedServers(
        row.sealed_mcp_config ? secrets.open(row.sealed_mcp_config) : undefined,
        mcpServers,
      ),
      skills,
    },
    workspace_context: row.workspace_context || undefined,
    ...projectFields(row, row.repos),
    thread_name: row.issue_title ?? undefined,
    issue_identifier: row.issue_identifier ?? undefined,
    requesting_user_name: row.owner_name,
    requesting_user_profile_description: row.owner_profile || undefined,
    active_sibling_runs: row.siblings?.map(siblingView),
    new_comment_count: row.new_comment_count || undefined,
    new_comments_since: (task.issue_id && wholeSeconds(row.previous_start)) || undefined,
    ...(task.origin_type === 'chat' ? chatContinuity(task, row) : continuity(task, row)),
  };
}

const siblingView = (sibling: SiblingRunDto): SiblingRunDto => ({
  ...sibling,
  created_at: wholeSeconds(sibling.created_at),
  started_at: sibling.started_at ? wholeSeconds(sibling.started_at) : undefined,
});

/** A session is offered only to the runtime that made it. */
function continuity(task: Task, { prior, session_policy }: Row): Partial<ClaimDto> {
  if (!prior || task.fresh_start) return {};
  const sessionId = session_policy === 'fresh' ? null : prior.session_id;
  const resumable =
    prior.runtime_id === task.runtime_id && !prior.retired && !SPOILS_SESSION.includes(prior.failure_reason ?? '');
  return {
    prior_work_dir: prior.work_dir ?? undefined,
    prior_session_id: (resumable && sessionId) || undefined,
    prior_session_resume_unavailable: (!resumable && sessionId !== null) || undefined,
  };
}

/** A turn's prompt has no earlier message, so an agent without its session must be told, whatever the reason. */
function chatContinuity(task: Task, row: Row): Partial<ClaimDto> {
  const fields = continuity(task, row);
  const isLost = row.previous_start !== null && !fields.prior_session_id;
  return { ...fields, prior_session_resume_unavailable: isLost || undefined };
}
