import { Column, Entity } from 'typeorm';
import { InstantColumn, WorkspaceRow } from '../../platform/database/columns.js';
import type { Instant } from '../../platform/time.js';

export type PermissionMode = 'private' | 'public_to';

export type SessionPolicy = 'resume' | 'fresh';

export interface InvocationTarget {
  target_type: 'workspace' | 'member' | 'team';
  target_id: string | null;
}

@Entity('agents')
export class Agent extends WorkspaceRow {
  @Column('uuid', { nullable: true }) runtime_id!: string | null;
  @Column('uuid') owner_id!: string;
  @Column('text') name!: string;
  @Column('text') description!: string;
  @Column('text') instructions!: string;
  @Column('text', { nullable: true }) avatar_url!: string | null;
  @Column('text') permission_mode!: PermissionMode;
  @Column('jsonb') invocation_targets!: InvocationTarget[];
  @Column('boolean') may_manage_agents!: boolean;
  @Column('smallint') max_concurrent_tasks!: number;
  @Column('text') session_policy!: SessionPolicy;
  @Column('text') model!: string;
  @Column('text') thinking_level!: string;
  @Column('text') service_tier!: string;
  @Column('jsonb') runtime_config!: object;
  @Column('jsonb') custom_args!: string[];
  @Column('bytea', { nullable: true }) sealed_env!: Buffer | null;
  @Column('integer') env_key_count!: number;
  @Column('bytea', { nullable: true }) sealed_mcp_config!: Buffer | null;
  @InstantColumn({ nullable: true }) archived_at!: Instant | null;
  @Column('uuid', { nullable: true }) archived_by!: string | null;
}
