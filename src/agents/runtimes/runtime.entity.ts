import { Column, Entity } from 'typeorm';
import { InstantColumn, WorkspaceRow } from '../../platform/database/columns.js';
import type { Instant } from '../../platform/time.js';

export type Confinement = 'confined' | 'own_tasks_only' | 'unconfined';

export interface OfflineReason {
  code: string;
  detail?: string;
  /** A command that puts it right. */
  repair?: string;
}

export interface RuntimeMetadata {
  version: string;
  cli_version: string;
  launched_by: string;
  capabilities: string[];
  confinement?: Confinement;
}

/** One agent CLI on one machine, in one workspace. */
@Entity('runtimes')
export class Runtime extends WorkspaceRow {
  @Column('uuid') owner_id!: string;
  @Column('text') daemon_id!: string;
  @Column('text') provider!: string;
  @Column('uuid', { nullable: true }) profile_id!: string | null;
  @Column('text') name!: string;
  @Column('text', { nullable: true }) custom_name!: string | null;
  @Column('text') status!: 'online' | 'offline';
  @Column('jsonb', { nullable: true }) offline_reason!: OfflineReason | null;
  @Column('text') device_info!: string;
  @Column('jsonb') metadata!: RuntimeMetadata;
  @Column('text') visibility!: 'private' | 'public';
  @InstantColumn() last_seen_at!: Instant;
}
