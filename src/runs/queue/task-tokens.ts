import type { RunCredential } from '../../access/auth/authenticator.js';
import type { Role } from '../../access/members/membership.entity.js';
import { gather } from '../../platform/database/gather.js';
import { sql, type Queryable } from '../../platform/database/sql.js';
import { commentIdsOf, originIdIf, type Task } from './task.js';

type Row = Pick<
  Task,
  | 'id'
  | 'workspace_id'
  | 'agent_id'
  | 'issue_id'
  | 'attribution'
  | 'trigger_comment_id'
  | 'coalesced_comment_ids'
  | 'evaluation'
  | 'origin_type'
  | 'origin_id'
> & { user_id: string; issue_prefix: string; configurer_role: Role | null; wakeup_parent_id: string | null };

/** A token's hash lives on its task's row, and a check constraint lets it stay there only while the task is active. */
export async function findRunByToken(db: Queryable, tokenHash: Buffer): Promise<RunCredential | undefined> {
  const [task] = await gather<Row>(
    db,
    sql`
    SELECT t.id, t.workspace_id, t.agent_id, t.issue_id, t.attribution, t.trigger_comment_id, t.coalesced_comment_ids,
           t.evaluation, t.origin_type, t.origin_id, m.user_id, (SELECT issue_prefix FROM workspaces WHERE id = t.workspace_id),
           CASE WHEN (SELECT may_manage_agents FROM agents WHERE id = t.agent_id) THEN (
             SELECT role FROM members
             WHERE workspace_id = t.workspace_id AND user_id = (t.attribution ->> 'originator_id')::uuid)
           END AS configurer_role,
           CASE WHEN t.origin_type = 'wakeup' THEN (
             SELECT id FROM comments WHERE id = (t.origin_data ->> 'reply_parent_id')::uuid)
           END AS wakeup_parent_id
    FROM agent_task_queue t, LATERAL (
      SELECT user_id FROM members
      WHERE workspace_id = t.workspace_id AND user_id = (SELECT owner_id FROM runtimes WHERE id = t.runtime_id) LIMIT 1
    ) m
    WHERE t.token_hash = ${tokenHash}::bytea`,
  );
  if (!task) return undefined;

  const { originator_id: originatorId, principals } = task.attribution;
  const run = {
    taskId: task.id,
    agentId: task.agent_id,
    issueId: task.issue_id,
    chatId: originIdIf('chat', task),
    originatorId,
    principals,
    replyParentIds: task.wakeup_parent_id ? [task.wakeup_parent_id] : commentIdsOf(task).toReversed(),
    silenced: task.evaluation === 'no_action',
    isQuickCreate: task.origin_type === 'quick_create',
  };
  const role = principals.length === 1 ? task.configurer_role : null;
  return {
    actor: {
      userId: task.user_id,
      workspaceId: task.workspace_id,
      issuePrefix: task.issue_prefix,
      role: 'member',
      run,
    },
    configuresAs: role && originatorId ? { userId: originatorId, role } : null,
  };
}
