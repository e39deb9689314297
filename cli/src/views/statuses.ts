import type { Schemas } from '../api/types.js';
import { table } from './table.js';

export const statusTable = (statuses: Schemas['StatusDto'][]): string =>
  table(statuses, {
    KEY: (status) => status.key,
    NAME: (status) => status.name,
    CATEGORY: (status) => status.category,
    COLOR: (status) => status.color,
    ARCHIVED: (status) => (status.archived_at ? 'yes' : ''),
  });
