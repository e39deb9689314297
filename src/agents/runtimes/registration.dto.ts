import { RepoDto } from '../../access/workspaces/workspace.dto.js';
import {
  Id,
  Ids,
  JsonObject,
  Name,
  NestedList,
  OneOf,
  Optional,
  ShortText,
  Strings,
} from '../../platform/http/fields.js';
import { RuntimeDto } from './runtime.dto.js';
import type { Confinement } from './runtime.entity.js';

export class DaemonWorkspaceDto {
  id!: string;
  name!: string;
}

export class OfferedRuntimeDto {
  @Optional() @ShortText() name?: string;
  /** The provider, such as `claude`. */
  @Name(100) type!: string;
  @Optional() @ShortText() version?: string;
  @Optional() @ShortText() status?: string;
  /** The runtime profile that it was started from, if any. */
  @Optional() @Id() profile_id?: string;
}

export class FailedProfileDto {
  @Id() profile_id!: string;
  @Optional() @ShortText(4000) reason?: string;
}

export class RegisterDto {
  @Id() workspace_id!: string;
  @Name(200) daemon_id!: string;
  /** Ids that this machine had before. Their runtimes, and so their agents, move to `daemon_id`. */
  @Optional() @Strings() legacy_daemon_ids?: string[];
  @Optional() @ShortText() device_name?: string;
  @Optional() @ShortText() cli_version?: string;
  @Optional() @ShortText() launched_by?: string;
  @Optional() @OneOf(['confined', 'own_tasks_only', 'unconfined']) confinement?: Confinement;
  @Optional() @NestedList(OfferedRuntimeDto) runtimes?: OfferedRuntimeDto[];
  /** Profiles whose command this machine lacks. Their runtimes are shown as offline. */
  @Optional() @NestedList(FailedProfileDto) failed_profiles?: FailedProfileDto[];
}

export class WorkspaceReposDto {
  workspace_id!: string;
  repos!: RepoDto[];
  /** Changes when the list of URLs does. */
  repos_version!: string;
  settings!: Record<string, unknown>;
}

export class RegistrationDto extends WorkspaceReposDto {
  runtimes!: RuntimeDto[];
}

export class HeartbeatDto {
  @Id() runtime_id!: string;
}

export class PendingWorkDto {
  id!: string;
}

export class HeartbeatAckDto {
  runtime_id!: string;
  status!: 'ok' | 'runtime_gone';
  runtime_gone?: boolean;
  server_capabilities?: string[];
  /** Someone has asked which models this runtime offers. */
  pending_model_list?: PendingWorkDto;
}

export class OfflineReasonDto {
  /** `not_executable` makes triggers for the runtime's agents be refused rather than wait. */
  @Name(100) code!: string;
  @Optional() @ShortText(4000) detail?: string;
}

export class DeregisterDto {
  @Ids() runtime_ids!: string[];
  /** By runtime id: `{code, detail, repair}`. */
  @Optional() @JsonObject() offline_reasons?: Record<string, unknown>;
}
