import { JsonObject, LongText, Name, NestedList, OneOf, Optional, ShortText } from '../../platform/http/fields.js';

export type OnConflict = 'fail' | 'overwrite' | 'rename' | 'skip';

export class SkillSummaryDto {
  id!: string;
  workspace_id!: string;
  name!: string;
  description!: string;
  config!: Record<string, unknown>;
  created_by!: string;
  created_at!: string;
  updated_at!: string;
  /** In an agent's list. */
  enabled?: boolean;
}

export class SkillFileDto {
  id!: string;
  skill_id!: string;
  path!: string;
  content!: string;
  created_at!: string;
  updated_at!: string;
}

export class SkillDto extends SkillSummaryDto {
  /** The text of `SKILL.md`. */
  content!: string;
  files!: SkillFileDto[];
  /** Where it was imported from, and can be refreshed from. */
  source_url?: string;
}

export class WriteSkillFileDto {
  /** Relative, inside the skill, and not `SKILL.md`. */
  @Name(500) path!: string;
  @Optional() @LongText() content?: string;
}

class SkillFieldsDto {
  @Optional() @ShortText(10_000) description?: string;
  @Optional() @LongText() content?: string;
  @Optional() @JsonObject() config?: Record<string, unknown>;
  /** Replaces all its supporting files. */
  @Optional() @NestedList(WriteSkillFileDto) files?: WriteSkillFileDto[];
}

export class CreateSkillDto extends SkillFieldsDto {
  @Name() name!: string;
}

export class UpdateSkillDto extends SkillFieldsDto {
  @Optional() @Name() name?: string;
}

export class ImportSkillDto {
  /** A git repository, or a link to a folder in one. Not needed in a form that has a `file`. */
  @Optional() @Name(2048) url?: string;
  /** What to do if the name is taken. */
  @Optional() @OneOf(['fail', 'overwrite', 'rename', 'skip']) on_conflict?: OnConflict;
}

export class ExistingSkillDto {
  id!: string;
  name!: string;
  created_by!: string;
  can_overwrite!: boolean;
}

export class ImportResultDto {
  status!: 'created' | 'updated' | 'skipped';
  reason?: string;
  skill?: SkillDto;
  existing_skill?: ExistingSkillDto;
}
