import { Column, Entity } from 'typeorm';
import { InstantColumn, WorkspaceRow } from '../../platform/database/columns.js';
import type { Instant } from '../../platform/time.js';
import type { Status } from '../issues/issue.js';

/** Its key and category never change, so issues and events can hold copies of both. */
@Entity('custom_statuses')
export class CustomStatus extends WorkspaceRow {
  @Column('text') key!: string;
  @Column('text') name!: string;
  @Column('text') name_key!: string;
  @Column('text') description!: string;
  @Column('text') category!: Status;
  @Column('text') color!: string;
  @Column('float8') position!: number;
  @InstantColumn({ nullable: true }) archived_at!: Instant | null;
}
