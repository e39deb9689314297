import { ApiProperty } from '@nestjs/swagger';
import {
  Clearable,
  Day,
  Id,
  LongText,
  Name,
  NestedList,
  OneOf,
  Optional,
  ShortText,
} from '../../platform/http/fields.js';
import { PRIORITIES, type Priority } from '../issues/issue.js';
import { PROJECT_STATUSES, type ProjectStatus } from './project.entity.js';
import { CreateResourceDto, ResourceDto } from './resource.dto.js';

export class ProjectDto {
  id!: string;
  workspace_id!: string;
  title!: string;
  description!: string | null;
  icon!: string | null;
  @ApiProperty({ enum: PROJECT_STATUSES }) status!: ProjectStatus;
  priority!: Priority;
  lead_type!: 'member' | 'agent' | null;
  lead_id!: string | null;
  start_date!: string | null;
  due_date!: string | null;
  created_at!: string;
  updated_at!: string;
  issue_count!: number;
  /** Its issues that are done or cancelled. */
  done_count!: number;
  resource_count!: number;
  /** In the answer to a creation that had some. */
  resources?: ResourceDto[];
}

export class ProjectNameDto {
  id!: string;
  title!: string;
}

export class ProjectsDto {
  projects!: ProjectDto[];
  total!: number;
}

export class ListProjectsDto {
  @Optional() @ShortText() status?: string;
  @Optional() @ShortText() priority?: string;
}

class ProjectWriteDto {
  @Clearable() @LongText() description?: string | null;
  @Clearable() @ShortText(100) icon?: string | null;
  @Optional() @OneOf(PROJECT_STATUSES) status?: ProjectStatus;
  @Optional() @OneOf(PRIORITIES) priority?: Priority;
  /** The lead is only shown: it grants nothing and wakes nobody. */
  @Clearable() @OneOf(['member', 'agent']) lead_type?: 'member' | 'agent' | null;
  @Clearable() @Id() lead_id?: string | null;
  @Clearable() @Day() start_date?: string | null;
  @Clearable() @Day() due_date?: string | null;
}

export class CreateProjectDto extends ProjectWriteDto {
  @Name() title!: string;
  @Optional() @NestedList(CreateResourceDto) resources?: CreateResourceDto[];
}

export class UpdateProjectDto extends ProjectWriteDto {
  @Optional() @Name() title?: string;
}
