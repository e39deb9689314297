import { AnyText, Flag, Optional, ShortText, Whole } from '../../platform/http/fields.js';
import type { TaskStatus } from '../queue/task.js';

const MAX_PATH = 4096;

export class StartDto {
  /** The claim's `delivery`. If given, the start is refused once the task has been delivered again. */
  @Optional() @Whole(1) delivery?: number;
}

export class ProgressReportDto {
  @Optional() @AnyText() summary?: string;
  @Optional() @Whole(0) step?: number;
  @Optional() @Whole(0) total?: number;
}

export class SessionDto {
  @Optional() @ShortText() session_id?: string;
  @Optional() @ShortText(MAX_PATH) work_dir?: string;
}

export class EndDto extends SessionDto {
  @Optional() @ShortText(MAX_PATH) durable_work_dir?: string;
  @Optional() @ShortText() branch_name?: string;
  /** This run's session must not be resumed. */
  @Optional() @Flag() session_rollout_missing?: boolean;
  /** An earlier session that must not be resumed. */
  @Optional() @ShortText() retired_session_id?: string;
}

export class CompleteDto extends EndDto {
  /** The agent's last words. They become its comment if it posted none. */
  @Optional() @AnyText() output?: string;
  @Optional() @ShortText(MAX_PATH) pr_url?: string;
}

export class FailDto extends EndDto {
  @Optional() @AnyText() error?: string;
  /** Worked out from `error` if absent. */
  @Optional() @ShortText(200) failure_reason?: string;
}

export class WaitDto {
  @Optional() @ShortText(MAX_PATH) reason?: string;
}

export class CancelAckDto {
  @Optional() @ShortText() branch_name?: string;
  @Optional() @ShortText(MAX_PATH) durable_work_dir?: string;
  @Optional() @AnyText() error_message?: string;
  @Optional() @ShortText(200) failure_reason?: string;
}

export class TaskStatusDto {
  status!: TaskStatus;
}

export class RecoveryDto {
  orphaned!: number;
  retried!: number;
}
