import { Column, PrimaryColumn } from 'typeorm';
import { instantOf, type Instant } from '../time.js';

/** A `timestamptz` column that entities hold as an `Instant`. */
export const InstantColumn = ({ nullable = false } = {}): PropertyDecorator =>
  Column('timestamptz', {
    nullable,
    transformer: { to: (value: unknown) => value, from: (date: Date | null) => date && instantOf(date) },
  });

/** What most of a workspace's configuration has in common. */
export abstract class WorkspaceRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') workspace_id!: string;
  @InstantColumn() created_at!: Instant;
  @InstantColumn() updated_at!: Instant;
}
