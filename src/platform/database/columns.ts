import { Column } from 'typeorm';
import { instantOf } from '../time.js';

/** A `timestamptz` column that entities hold as an `Instant`. */
export const InstantColumn = ({ nullable = false } = {}): PropertyDecorator =>
  Column('timestamptz', {
    nullable,
    transformer: { to: (value: unknown) => value, from: (date: Date | null) => date && instantOf(date) },
  });
