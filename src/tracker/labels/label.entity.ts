import { Column, Entity } from 'typeorm';
import { WorkspaceRow } from '../../platform/database/columns.js';

export const LABEL_TYPES = ['issue', 'agent', 'skill'] as const;

export type LabelType = (typeof LABEL_TYPES)[number];

@Entity('labels')
export class Label extends WorkspaceRow {
  @Column('text') resource_type!: LabelType;
  @Column('text') name!: string;
  @Column('text') name_key!: string;
  @Column('text') description!: string;
  @Column('text') color!: string;
  /** Kept rather than counted, since every read of an issue shows it. */
  @Column('int') usage_count!: number;
}
