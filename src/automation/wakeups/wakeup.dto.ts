import {
  AnyValue,
  Field,
  Flag,
  Id,
  Name,
  Nested,
  OneOf,
  Optional,
  ShortText,
  Strings,
  Time,
  Whole,
} from '../../platform/http/fields.js';
import { SECONDS_PER_DAY } from '../../platform/time.js';
import type { TaskStatus } from '../../runs/queue/task.js';
import { ASSIGNEE_TYPES, type AssigneeType } from '../../tracker/issues/issue.js';
import { OTHER_STATES } from './conditions.js';
import { KINDS, MODES, type Kind, type Mode, type PauseReason } from './rule.js';

export const YEAR_SECONDS = 365 * SECONDS_PER_DAY;
const MAX_INSTRUCTION_BYTES = 12_000;

const SCOPES = ['active', 'all', 'paused', 'disabled', 'ended'] as const;

export function Instruction(least: number, most: number): PropertyDecorator {
  const fits = (bytes: number): boolean => bytes >= least && bytes <= most;
  return Field({
    expected: `text of ${least} to ${most.toLocaleString('en')} bytes`,
    convert: (value) => (typeof value === 'string' ? value.replace(/\r\n?/g, '\n').trim() : value),
    accepts: (value) => typeof value === 'string' && fits(Buffer.byteLength(value)),
  });
}

export class WakeupConditionDto {
  @OneOf(['issue_field', 'children_done', 'other_issue']) type!: 'issue_field' | 'children_done' | 'other_issue';
  /** For `issue_field`. */
  @Optional() @OneOf(['status', 'assignee', 'label', 'property']) field?: 'status' | 'assignee' | 'label' | 'property';
  /** The key of a status, or the value of a property. */
  @Optional() @AnyValue() value?: unknown;
  @Optional() @OneOf(ASSIGNEE_TYPES) assignee_type?: AssigneeType;
  @Optional() @Id() assignee_id?: string;
  @Optional() @Id() label_id?: string;
  @Optional() @Id() property_id?: string;
  /** For `children_done`: this stage alone, in place of all sub-issues. */
  @Optional() @Whole(1) stage?: number;
  /** For `other_issue`. */
  @Optional() @Id() issue_id?: string;
  /** By default `done`. `ended` is done or cancelled. */
  @Optional() @OneOf(OTHER_STATES) state?: 'done' | 'ended' | 'in_review';
}

export class WakeupInputDto {
  /** Whom to wake. For a run, by default its own agent. */
  @Optional() @Id() agent_id?: string;
  /** What the agent is to do when woken: 1 to 12,000 bytes. */
  @Instruction(1, MAX_INSTRUCTION_BYTES) instruction!: string;
  @OneOf(KINDS) kind!: Kind;
  /** Only an event rule has the choice, and is `once` by default. */
  @Optional() @OneOf(MODES) mode?: Mode;
  /** The comment on this issue that the agent replies under. */
  @Optional() @Id() parent_comment_id?: string;
  /** Such as `comment.created` or `task.completed`. */
  @Optional() @Strings() event_types?: string[];
  /** For `task.` events: only the runs of this agent. */
  @Optional() @Id() filter_agent_id?: string;
  /** For `task.` events: only this run, and not its retries. */
  @Optional() @Id() filter_task_id?: string;
  /** With `filter_actor_id`, for other events: only what this member or agent does. */
  @Optional() @OneOf(['member', 'agent']) filter_actor_type?: 'member' | 'agent';
  @Optional() @Id() filter_actor_id?: string;
  /** In place of events and filters. */
  @Optional() @Nested(WakeupConditionDto) condition?: WakeupConditionDto;
  /** For `at`: this or `after_seconds`. */
  @Optional() @Time() at?: string;
  @Optional() @Whole(1, YEAR_SECONDS) after_seconds?: number;
  /** For `every`. */
  @Optional() @Whole(60, YEAR_SECONDS) interval_seconds?: number;
  /** For `cron`: five fields. */
  @Optional() @ShortText() cron_expression?: string;
  /** An IANA zone, by default UTC. */
  @Optional() @ShortText() timezone?: string;
  /** A deadline: this or `expires_in_seconds`, which starts again when the rule is enabled again. */
  @Optional() @Time() expires_at?: string;
  @Optional() @Whole(60, YEAR_SECONDS) expires_in_seconds?: number;
  /** With `wake`, an event rule starts one last run at its deadline. */
  @Optional() @OneOf(['end', 'wake']) on_timeout?: 'end' | 'wake';
  /** A continuous rule pauses after this many firings. An event rule has 20 by default. */
  @Optional() @Whole(1, 1000) max_fires?: number;
}

export class EnableWakeupDto {
  /** The revision that the caller last saw. */
  @Whole(1) revision!: number;
  /** A new time for an `at` rule. */
  @Optional() @Time() at?: string;
  /** Needed for a `once` rule that has fired. */
  @Optional() @Flag() rearm?: boolean;
}

export class WakeupInstructionDto {
  @Instruction(1, MAX_INSTRUCTION_BYTES) instruction!: string;
  /** With `revision`, what the caller last saw. */
  @Instruction(1, MAX_INSTRUCTION_BYTES) expected_instruction!: string;
  @Whole(1) revision!: number;
}

export class CheckInDto {
  @Name(500) note!: string;
}

export class WakeupSummaryDto {
  id!: string;
  issue_id!: string;
  agent_id!: string;
  /** Empty if the caller may not see the agent. */
  agent_name!: string;
  kind!: Kind;
  mode!: Mode;
  /** `ended` is a `once` rule that has fired, or a rule past its deadline. */
  state!: 'active' | 'paused' | 'disabled' | 'ended';
  enabled!: boolean;
  revision!: number;
  parent_comment_id!: string | null;
  event_types!: string[];
  filter_agent_id!: string | null;
  filter_agent_name!: string | null;
  filter_task_id!: string | null;
  filter_actor_type!: 'member' | 'agent' | null;
  filter_actor_id!: string | null;
  filter_actor_name!: string | null;
  condition!: WakeupConditionDto | null;
  interval_seconds!: number | null;
  cron_expression!: string | null;
  timezone!: string;
  next_fire_at!: string | null;
  expires_at!: string | null;
  expiry_seconds!: number | null;
  on_timeout!: 'end' | 'wake' | null;
  max_fires!: number | null;
  fire_count!: number;
  paused_reason!: PauseReason | null;
  disabled_at!: string | null;
  timed_out_at!: string | null;
  last_task_id!: string | null;
  last_task_status!: TaskStatus | null;
  /** Why it was disabled, if no person or agent did that. */
  last_error!: string | null;
  last_checkin_note!: string | null;
  last_checkin_at!: string | null;
  /** The person whom its runs are for. */
  created_by!: string;
  created_by_name!: string | null;
  /** A run of that person saved it. */
  created_by_agent!: boolean;
  source_agent_id!: string | null;
  source_agent_name!: string | null;
  /** Whether the caller may change it. */
  can_manage!: boolean;
  created_at!: string;
  updated_at!: string;
}

export class WakeupDto extends WakeupSummaryDto {
  instruction!: string;
}

export class WakeupRunDto {
  id!: string;
  status!: TaskStatus;
  created_at!: string;
  started_at!: string | null;
  completed_at!: string | null;
  /** Empty unless the run checked in. */
  checkin_note!: string;
  /** The types of its facts. */
  triggers!: string[];
  commented!: boolean;
}

export class ListWakeupsDto {
  /** By default `active`. */
  @Optional() @OneOf(SCOPES) scope?: 'active' | 'all' | 'paused' | 'disabled' | 'ended';
  /** `recurring` is `every` and `cron`. */
  @Optional() @OneOf(['all', 'event', 'at', 'recurring']) kind?: 'all' | 'event' | 'at' | 'recurring';
  /** Who saved it. */
  @Optional() @OneOf(['all', 'member', 'agent']) source?: 'all' | 'member' | 'agent';
  @Optional() @Id() agent_id?: string;
  /** Part of the instruction, or of the issue's title or key. */
  @Optional() @ShortText() search?: string;
  /** By default 50. */
  @Optional() @Whole(1, 100) limit?: number;
  @Optional() @Whole(0) offset?: number;
}

export class WakeupTaskDto {
  id!: string;
  status!: TaskStatus;
}

export class WakeupItemDto extends WakeupSummaryDto {
  issue_title!: string;
  issue_identifier!: string;
  issue_closed!: boolean;
  source!: 'member' | 'agent';
  /** Its unfinished runs. */
  active_runs!: number;
  runs_7d!: number;
  /** Its latest run. */
  task!: WakeupTaskDto | null;
}

export class WakeupCountsDto {
  all!: number;
  active!: number;
  paused!: number;
  disabled!: number;
  ended!: number;
}

export class WakeupAgentDto {
  id!: string;
  name!: string;
}

export class WakeupPageDto {
  /** Newest first. */
  items!: WakeupItemDto[];
  total!: number;
  /** What `total` would be in each scope. */
  counts!: WakeupCountsDto;
  /** The agents that have rules, of those that the caller may see. */
  agents!: WakeupAgentDto[];
}
