import { OneOf, Optional, ShortText } from '../../platform/http/fields.js';

export class EvaluateDto {
  /** After `no_action`, the run posts nothing on the issue. */
  @OneOf(['action', 'no_action', 'failed']) outcome!: 'action' | 'no_action' | 'failed';
  @Optional() @ShortText(10_000) reason?: string;
}

export class EvaluationDto {
  id!: string;
  action!: 'squad_leader_evaluated';
  created_at!: string;
}

export class ActiveIssueDto {
  issue_id!: string;
  identifier!: string;
  title!: string;
  issue_status!: string;
}

export class SeatStatusDto {
  member_type!: 'agent' | 'member';
  member_id!: string;
  /** Null for people. `unstable`: its runtime says it is online, and has gone quiet. */
  status!: 'working' | 'idle' | 'unstable' | 'offline' | 'archived' | null;
  active_issues!: ActiveIssueDto[];
  last_active_at!: string | null;
}

export class SquadStatusDto {
  members!: SeatStatusDto[];
}
