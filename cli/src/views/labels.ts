import type { Label } from '../api/types.js';
import { idColumn, minute, table } from './table.js';

export const labelTable = (labels: Label[], fullId = false): string =>
  table(labels, {
    ID: idColumn(labels, fullId),
    NAME: (label) => label.name,
    COLOR: (label) => label.color,
    CREATED: (label) => minute(label.created_at),
  });
