import { Colour, Field, Flag, Numeric, OneOf, Optional, ShortName, ShortText } from '../../platform/http/fields.js';
import { STATUSES, type Status } from '../issues/issue.js';

export const StatusKey = (): PropertyDecorator =>
  Field({
    expected: 'a key such as in_progress: up to 32 lower-case letters, digits and inner underscores',
    convert: (value) => (typeof value === 'string' ? value.trim().toLowerCase() || null : value),
    accepts: (value) => typeof value === 'string' && /^[a-z0-9][a-z0-9_]{0,31}$/.test(value),
  });

export class StatusDto {
  id!: string;
  workspace_id!: string;
  key!: string;
  name!: string;
  description!: string;
  /** The built-in status that it behaves as. */
  category!: Status;
  color!: string;
  is_system!: boolean;
  /** Its place within its category. */
  position!: number;
  archived_at!: string | null;
  created_at!: string;
  updated_at!: string;
}

export class StatusesDto {
  statuses!: StatusDto[];
  categories!: Status[];
  total!: number;
}

export class IncludeArchivedDto {
  @Optional() @Flag() include_archived?: boolean;
}

export class CreateStatusDto {
  @ShortName(64) name!: string;
  /** By default, made from the name. It never changes. */
  @Optional() @StatusKey() key?: string;
  /** It never changes. */
  @OneOf(STATUSES) category!: Status;
  /** By default, its category's. */
  @Optional() @Colour() color?: string;
  /** Tells people and agents when to use it. */
  @Optional() @ShortText(256) description?: string;
}

export class UpdateStatusDto {
  @Optional() @ShortName(64) name?: string;
  @Optional() @Colour() color?: string;
  @Optional() @ShortText(256) description?: string;
  @Optional() @Numeric() position?: number;
  /** An archived status stays on its issues, and cannot be newly set. */
  @Optional() @Flag() archived?: boolean;
}
