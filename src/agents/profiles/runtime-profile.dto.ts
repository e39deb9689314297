import { Flag, Matching, Name, Optional, ShortText, Strings } from '../../platform/http/fields.js';

const CommandName = (): PropertyDecorator => Matching(/^[^\s-]\S*$/, 'one command, with its arguments in fixed_args');

export class RuntimeProfileDto {
  id!: string;
  workspace_id!: string;
  display_name!: string;
  protocol_family!: string;
  command_name!: string;
  description!: string | null;
  fixed_args!: string[];
  visibility!: 'workspace';
  created_by!: string;
  enabled!: boolean;
  created_at!: string;
  updated_at!: string;
}

export class RuntimeProfilesDto {
  workspace_id!: string;
  runtime_profiles!: RuntimeProfileDto[];
}

class ProfileFieldsDto {
  @Optional() @ShortText() description?: string;
  @Optional() @Strings() fixed_args?: string[];
  @Optional() @Flag() enabled?: boolean;
}

export class CreateRuntimeProfileDto extends ProfileFieldsDto {
  @Name() display_name!: string;

  /** The provider whose protocol the command speaks, such as `claude`, `codex` or `acp`. */
  @Matching(/^[a-z][a-z0-9_-]{0,99}$/, 'a provider such as claude, codex or acp', (text) => text.trim().toLowerCase())
  protocol_family!: string;

  @CommandName() command_name!: string;
}

export class UpdateRuntimeProfileDto extends ProfileFieldsDto {
  @Optional() @Name() display_name?: string;
  @Optional() @CommandName() command_name?: string;
}
