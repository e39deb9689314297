import { ApiProperty } from '@nestjs/swagger';
import {
  Colour,
  Flag,
  Id,
  Nested,
  NestedList,
  OneOf,
  Optional,
  ShortName,
  ShortText,
} from '../../platform/http/fields.js';
import { IncludeArchivedDto } from '../statuses/status.dto.js';
import { PROPERTY_TYPES, type PropertyType } from './property.entity.js';

export class OptionDto {
  /** What issues hold. Leave it out for a new option. */
  @Optional() @Id() id?: string;
  @ShortName() name!: string;
  @Optional() @Colour() color?: string;
}

export class PropertyConfigDto {
  /** For `select` and `multi_select`: 1 to 50. */
  @Optional() @NestedList(OptionDto) options?: OptionDto[];
}

export class PropertyDto {
  id!: string;
  workspace_id!: string;
  name!: string;
  @ApiProperty({ enum: PROPERTY_TYPES }) type!: PropertyType;
  description!: string;
  icon!: string;
  config!: PropertyConfigDto;
  position!: number;
  archived!: boolean;
  archived_at!: string | null;
  /** How many issues have a value for it. Missing only from a list with `counted=false`. */
  usage_count?: number;
  created_at!: string;
  updated_at!: string;
}

export class PropertiesDto {
  properties!: PropertyDto[];
  total!: number;
}

class PropertyWriteDto {
  @Optional() @ShortText(500) description?: string;
  @Optional() @ShortText(64) icon?: string;
  @Optional() @Nested(PropertyConfigDto) config?: PropertyConfigDto;
}

export class CreatePropertyDto extends PropertyWriteDto {
  @ShortName() name!: string;
  /** It never changes. */
  @OneOf(PROPERTY_TYPES) type!: PropertyType;
}

export class UpdatePropertyDto extends PropertyWriteDto {
  @Optional() @ShortName() name?: string;
  /** An archived property keeps its values, and takes no new ones. */
  @Optional() @Flag() archived?: boolean;
}

export class IssuePropertiesDto {
  /** By the property's id. */
  properties!: Record<string, unknown>;
  issue_revision!: number;
}

export class ListPropertiesDto extends IncludeArchivedDto {
  /** `false` leaves out `usage_count`, which is slow among many issues. */
  @Optional() @Flag() counted?: boolean;
}
