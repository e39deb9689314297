import { Colour, Id, OneOf, Optional, ShortName, ShortText } from '../../platform/http/fields.js';
import { LABEL_TYPES, type LabelType } from './label.entity.js';

export class LabelDto {
  id!: string;
  workspace_id!: string;
  resource_type!: LabelType;
  name!: string;
  description!: string;
  color!: string;
  usage_count!: number;
  created_at!: string;
  updated_at!: string;
}

export class LabelsDto {
  labels!: LabelDto[];
  total!: number;
}

export class IssueLabelsDto {
  labels!: LabelDto[];
  issue_revision!: number;
}

export class LabelTypeDto {
  /** By default, `issue`. */
  @Optional() @OneOf(LABEL_TYPES) resource_type?: LabelType;
}

export class CreateLabelDto extends LabelTypeDto {
  @ShortName() name!: string;
  @Colour() color!: string;
  @Optional() @ShortText() description?: string;
}

export class UpdateLabelDto {
  @Optional() @ShortName() name?: string;
  @Optional() @Colour() color?: string;
  @Optional() @ShortText() description?: string;
}

export class AttachLabelDto {
  @Id() label_id!: string;
}
