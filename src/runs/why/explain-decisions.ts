import { sql, type Queryable } from '../../platform/database/sql.js';
import { clip } from '../../platform/text.js';
import { wholeSeconds } from '../../platform/time.js';
import type { TaskStatus } from '../queue/task.js';
import { summaryOf, type CauseKind } from '../trigger/cause.js';
import type { Verdict } from '../trigger/decision.js';
import { OUTCOME_WORDS } from '../trigger/reasons.js';
import type { Rule } from '../trigger/route.js';
import type { Names } from './names.js';
import type { ExplainedDecisionDto, ExplainedTargetDto } from './why.dto.js';

const QUOTE_CHARACTERS = 80;

const RULE_WORDS: Record<Rule, string> = {
  mention: 'A mention wakes each agent, or the leader of each squad, that it names.',
  reply_to_agent: "A reply to an agent's comment wakes that agent.",
  thread_agents: 'A reply wakes the agents of its thread.',
  assignee: "A comment that addresses nobody wakes the issue's assignee.",
  result_for_leader: "An agent's comment on a squad's issue wakes the squad's leader.",
  assigned: 'Assigning an issue wakes its assignee.',
  left_backlog: 'An issue that leaves the backlog wakes its assignee.',
  rerun: 'A rerun starts the agent again.',
  returned: 'A comment that a run did not answer goes to the same agent again.',
  failed_delegation: 'When delegated work fails, the agent that delegated it is woken.',
  asked: 'A request that is put to an agent wakes it.',
  autopilot: 'An autopilot wakes its assignee.',
  wakeup: 'A wakeup rule wakes the agent that it names.',
  children_done: "When sub-issues close, their parent's assignee is woken.",
  note: 'It woke nobody, because it is a /note.',
  platform_comment: 'It woke nobody, because the platform wrote it.',
  addresses_people: 'It woke nobody, because it mentions people and no agent.',
  agent_comment: 'It woke nobody, because an agent wakes others only by mentioning them.',
  reply_to_person: 'It woke nobody, because it replies to a person in a thread with no agent.',
  no_agent_assigned: 'It woke nobody, because the issue is not assigned to an agent or a squad.',
  start_suppressed: 'It woke nobody, because its author asked not to start a run.',
  in_backlog: 'It woke nobody, because the issue is in the backlog.',
  closed: 'It woke nobody, because the issue is done or cancelled.',
  plain_status_change: 'It woke nobody, because a status change does so only when the issue leaves the backlog.',
  wakeup_joined: 'It started no run, because one for the same agent and person was waiting and will carry it.',
  wakeup_paused: 'It woke nobody, because the rule was firing too often or in a loop, and has been paused.',
  own_action: 'It woke nobody, because the agent did this itself.',
  superseded: 'It woke nobody, because it was edited or deleted before it was routed.',
};

const CAUSE_WORDS: Record<CauseKind, (who: string) => string> = {
  comment: (who) => `${who} commented`,
  comment_edit: (who) => `${who} edited a comment`,
  comment_returned: (who) => `A comment by ${who} was routed again`,
  issue_created: (who) => `${who} created the issue`,
  issue_changed: (who) => `${who} changed the assignee or status`,
  rerun: (who) => `${who} asked for a rerun`,
  failed_delegation: () => 'Delegated work failed',
  chat: (who) => `${who} sent a chat message`,
  quick_create: (who) => `${who} asked for an issue`,
  autopilot: () => 'An autopilot fired',
  wakeup: () => 'A wakeup rule fired',
};

export interface StoredDecision extends Pick<
  ExplainedDecisionDto,
  'event_id' | 'created_at' | 'cause' | 'rule' | 'actor_type' | 'actor_id'
> {
  comment_id: string | null;
  /** The start of the comment as it is now. Null once it is deleted. */
  text: string | null;
  targets: Verdict[];
  task_statuses: Record<string, TaskStatus> | null;
  /** By agent, the run that was given the comment. */
  carriers: Record<string, string> | null;
}

export async function findDecisions(db: Queryable, issueId: string, limit: number): Promise<StoredDecision[]> {
  const decisions = await db.rows<StoredDecision>(sql`
    WITH carried AS MATERIALIZED (
      SELECT id, agent_id, unnest(delivered_comment_ids) AS comment_id FROM agent_task_queue
      WHERE issue_id = ${issueId} AND status <> 'cancelled')
    SELECT d.event_id, d.created_at, d.cause, d.rule, d.actor_type, d.actor_id, d.comment_id, d.targets,
           (SELECT left(content, 400) FROM comments WHERE id = d.comment_id) AS text,
           (SELECT json_object_agg(id, status) FROM agent_task_queue
            WHERE id = ANY(ARRAY(SELECT (target ->> 'task_id')::uuid FROM jsonb_array_elements(d.targets) target))) AS task_statuses,
           (SELECT json_object_agg(agent_id, id) FROM carried WHERE comment_id = d.comment_id) AS carriers
    FROM trigger_decisions d WHERE d.issue_id = ${issueId}
    ORDER BY d.created_at DESC, d.id DESC LIMIT ${limit}`);
  return decisions.reverse();
}

export function explainDecision(
  { text, task_statuses, carriers, ...decision }: StoredDecision,
  names: Names,
): ExplainedDecisionDto {
  const who =
    names.get(decision.actor_id) ??
    { system: 'The platform', agent: 'An agent', member: 'A former member' }[decision.actor_type];
  const quote = !decision.comment_id ? '' : text === null ? ' (since deleted)' : `: "${quoteOf(text)}"`;
  return {
    ...decision,
    comment_id: decision.comment_id ?? undefined,
    created_at: wholeSeconds(decision.created_at),
    summary: CAUSE_WORDS[decision.cause](who) + quote,
    explanation: RULE_WORDS[decision.rule],
    targets: decision.targets.map((verdict) =>
      explainTarget(verdict, task_statuses?.[verdict.task_id ?? ''], carriers?.[verdict.agent_id ?? ''], names),
    ),
  };
}

/** Links are shown by their labels alone. */
export function quoteOf(text: string, characters = QUOTE_CHARACTERS): string {
  const line = summaryOf(text.replace(/\[([^[\]]*)\]\(mention:[^()]*\)/g, '$1'));
  const start = clip(line, characters);
  return start === line ? line : `${start}…`;
}

function explainTarget(
  { agent_id, ...verdict }: Verdict,
  task_status: TaskStatus | undefined,
  carrier: string | undefined,
  names: Names,
): ExplainedTargetDto {
  const [agent, squad] = [names.get(agent_id), names.get(verdict.target_id)];
  const subject =
    verdict.target_type === 'agent'
      ? (agent ?? 'An agent')
      : `${agent ?? 'The leader'}, for ${squad ? `the squad ${squad}` : 'a squad'},`;
  const instead = task_status === 'cancelled' && carrier ? ` Run ${carrier} was given the comment instead.` : '';
  const fate = task_status ? ` Run ${verdict.task_id} is ${task_status.replaceAll('_', ' ')}.${instead}` : '';
  return {
    ...verdict,
    // A refusal must not tell a private agent from one that does not exist.
    agent_id: (agent || verdict.task_id) && agent_id ? agent_id : undefined,
    task_status,
    explanation: `${subject} ${OUTCOME_WORDS[verdict.reason_code]}.${fate}`,
  };
}
