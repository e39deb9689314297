import { GitUrl } from '../../access/workspaces/workspace.dto.js';
import {
  Clearable,
  JsonObject,
  Matching,
  Name,
  OneOf,
  Optional,
  ShortText,
  Whole,
} from '../../platform/http/fields.js';
import { RESOURCE_TYPES, type ResourceType } from './project.entity.js';

export class RepoRefDto {
  @GitUrl() url!: string;
  @Optional() @ShortText() default_branch_hint?: string;
  @Optional() @ShortText() ref?: string;
}

export class DirectoryRefDto {
  @Matching(/^(\/|[a-zA-Z]:[\\/]|\\\\)/, 'an absolute path') local_path!: string;
  @Name(200) daemon_id!: string;
  @Optional() @ShortText() label?: string;
  @Optional() @OneOf(['in_place', 'worktree']) execution_mode?: 'in_place' | 'worktree';
}

export class ResourceDto {
  id!: string;
  project_id!: string;
  workspace_id!: string;
  resource_type!: ResourceType;
  resource_ref!: Record<string, unknown>;
  label!: string | null;
  position!: number;
  created_at!: string;
  created_by!: string | null;
}

export class ResourcesDto {
  resources!: ResourceDto[];
  total!: number;
}

class ResourceWriteDto {
  @Clearable() @ShortText() label?: string | null;
  @Optional() @Whole(0) position?: number;
}

export class CreateResourceDto extends ResourceWriteDto {
  @OneOf(RESOURCE_TYPES) resource_type!: ResourceType;
  /** `{url, ref?, default_branch_hint?}` for a repository, or `{local_path, daemon_id, label?, execution_mode?}` for a directory. */
  @JsonObject() resource_ref!: Record<string, unknown>;
}

export class UpdateResourceDto extends ResourceWriteDto {
  /** Replaces the whole reference. */
  @Optional() @JsonObject() resource_ref?: Record<string, unknown>;
}
