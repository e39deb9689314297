import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn, WorkspaceRow } from '../../platform/database/columns.js';
import type { Instant } from '../../platform/time.js';

@Entity('skills')
export class Skill extends WorkspaceRow {
  @Column('text') name!: string;
  @Column('text') description!: string;
  @Column('text') content!: string;
  @Column('jsonb') config!: object;
  @Column('text', { nullable: true }) source_url!: string | null;
  @Column('uuid') created_by!: string;
}

@Entity('skill_files')
export class SkillFile {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') skill_id!: string;
  @Column('text') path!: string;
  @Column('text') content!: string;
  @InstantColumn() created_at!: Instant;
  @InstantColumn() updated_at!: Instant;
}
