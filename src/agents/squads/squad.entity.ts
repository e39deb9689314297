import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn, WorkspaceRow } from '../../platform/database/columns.js';
import type { Instant } from '../../platform/time.js';

@Entity('squads')
export class Squad extends WorkspaceRow {
  @Column('uuid') leader_id!: string;
  @Column('uuid') creator_id!: string;
  @Column('text') name!: string;
  @Column('text') description!: string;
  @Column('text') instructions!: string;
  @Column('text', { nullable: true }) avatar_url!: string | null;
  @InstantColumn({ nullable: true }) archived_at!: Instant | null;
  @Column('uuid', { nullable: true }) archived_by!: string | null;
}

@Entity('squad_members')
export class SquadMember {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') squad_id!: string;
  @Column('text') member_type!: 'agent' | 'member';
  @Column('uuid') member_id!: string;
  @Column('text') role!: string;
  @InstantColumn() created_at!: Instant;
}
