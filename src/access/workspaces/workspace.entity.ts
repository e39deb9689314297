import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../platform/database/columns.js';
import type { Instant } from '../../platform/time.js';

export interface Repo {
  url: string;
  description?: string;
  ref?: string;
}

/** The settings that the server reads. Clients may store others beside them. */
export interface WorkspaceSettings {
  chain_max_depth?: number;
  chain_max_tasks?: number;
  forbid_owner_fallback?: boolean;
}

@Entity('workspaces')
export class Workspace {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  @Column('text') slug!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) context!: string | null;
  @Column('jsonb') settings!: WorkspaceSettings;
  @Column('jsonb') repos!: Repo[];
  @Column('text') issue_prefix!: string;
  @Column('text', { nullable: true }) avatar_url!: string | null;
  @InstantColumn() created_at!: Instant;
  @InstantColumn() updated_at!: Instant;
}
