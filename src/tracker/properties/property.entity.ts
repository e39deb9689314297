import { Column, Entity } from 'typeorm';
import { InstantColumn, WorkspaceRow } from '../../platform/database/columns.js';
import type { Instant } from '../../platform/time.js';

export const PROPERTY_TYPES = [
  'text',
  'number',
  'select',
  'multi_select',
  'date',
  'checkbox',
  'url',
  'actor',
  'multi_actor',
] as const;

export type PropertyType = (typeof PROPERTY_TYPES)[number];

export interface Option {
  id: string;
  name: string;
  color: string;
}

@Entity('properties')
export class Property extends WorkspaceRow {
  @Column('text') name!: string;
  @Column('text') name_key!: string;
  @Column('text') type!: PropertyType;
  @Column('text') description!: string;
  @Column('text') icon!: string;
  @Column('jsonb') options!: Option[];
  @Column('float8') position!: number;
  @InstantColumn({ nullable: true }) archived_at!: Instant | null;
}
