import { Column, Entity } from 'typeorm';
import { WorkspaceRow } from '../../platform/database/columns.js';
import type { Priority } from '../issues/issue.js';

export const PROJECT_STATUSES = ['planned', 'in_progress', 'paused', 'completed', 'cancelled'] as const;
export const RESOURCE_TYPES = ['github_repo', 'local_directory'] as const;

export type ProjectStatus = (typeof PROJECT_STATUSES)[number];
export type ResourceType = (typeof RESOURCE_TYPES)[number];

@Entity('projects')
export class Project extends WorkspaceRow {
  @Column('text') title!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) icon!: string | null;
  @Column('text') status!: ProjectStatus;
  @Column('text') priority!: Priority;
  @Column('text', { nullable: true }) lead_type!: 'member' | 'agent' | null;
  @Column('uuid', { nullable: true }) lead_id!: string | null;
  @Column('date', { nullable: true }) start_date!: string | null;
  @Column('date', { nullable: true }) due_date!: string | null;
}

@Entity('project_resources')
export class Resource extends WorkspaceRow {
  @Column('uuid') project_id!: string;
  @Column('text') resource_type!: ResourceType;
  @Column('jsonb') resource_ref!: Record<string, string>;
  @Column('text', { nullable: true }) label!: string | null;
  @Column('int') position!: number;
  /** Who last chose the reference. A directory is used only on that person's own machine. */
  @Column('uuid') created_by!: string;
}
