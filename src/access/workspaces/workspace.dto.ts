import {
  Flag,
  JsonObject,
  LongText,
  Matching,
  Name,
  NestedList,
  Optional,
  ShortText,
  Whole,
} from '../../platform/http/fields.js';
import { wholeSeconds } from '../../platform/time.js';
import type { Workspace } from './workspace.entity.js';

const IssuePrefix = (): PropertyDecorator =>
  Matching(/^[A-Z0-9]{0,10}$/, 'at most 10 letters or digits', (text) => text.trim().toUpperCase());

export const GitUrl = (): PropertyDecorator =>
  Matching(
    /^(?:(?:https?|ssh|git):\/\/[^\s/]+\/|\w[\w.-]*@[\w.-]+:)\S+$/,
    'a git URL, such as https://host/team/app.git',
  );

export class RepoDto {
  @GitUrl() url!: string;
  @Optional() @ShortText() description?: string;
  @Optional() @ShortText() ref?: string;
}

export class WorkspaceDto {
  id!: string;
  name!: string;
  slug!: string;
  description!: string | null;
  /** Given to every agent of the workspace. */
  context!: string | null;
  settings!: Record<string, unknown>;
  repos!: RepoDto[];
  issue_prefix!: string;
  avatar_url!: string | null;
  created_at!: string;
  updated_at!: string;
}

class WorkspaceFieldsDto {
  @Optional() @LongText() description?: string;
  @Optional() @LongText() context?: string;
  /** By default, the first four letters and digits of the slug. */
  @Optional() @IssuePrefix() issue_prefix?: string;
}

export class CreateWorkspaceDto extends WorkspaceFieldsDto {
  @Name() name!: string;

  @Matching(
    /^(?=.{1,100}$)[a-z0-9]+(-[a-z0-9]+)*$/,
    'up to 100 letters and digits, with single hyphens between them',
    (text) => text.trim().toLowerCase(),
  )
  slug!: string;
}

export class UpdateWorkspaceDto extends WorkspaceFieldsDto {
  @Optional() @Name() name?: string;
  /** Replaces all settings. */
  @Optional() @JsonObject() settings?: Record<string, unknown>;
  /** Replaces the list. */
  @Optional() @NestedList(RepoDto) repos?: RepoDto[];
  @Optional() @ShortText(2048) avatar_url?: string;
}

export class KnownSettingsDto {
  @Optional() @Whole(1, 1000) chain_max_depth?: number;
  @Optional() @Whole(1, 100_000) chain_max_tasks?: number;
  @Optional() @Flag() forbid_owner_fallback?: boolean;
}

export const workspaceView = (workspace: Workspace): WorkspaceDto => ({
  ...workspace,
  settings: { ...workspace.settings },
  created_at: wholeSeconds(workspace.created_at),
  updated_at: wholeSeconds(workspace.updated_at),
});
