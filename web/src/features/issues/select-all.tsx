import type { ReactNode } from 'react';
import { api, useAction } from '@/api';
import { Button } from '@/ui';
import type { IssueQuery } from './filters';
import { useSelection } from './selection';
import { t } from './texts';

/** The most that one bulk change takes. */
const MOST_SELECTED = 1000;

/** Selects every issue that matches, also those that are not drawn. */
export function SelectAll({ query, total }: { query: IssueQuery; total: number }): ReactNode {
  const { ids, select } = useSelection();
  const selectAll = useAction(async () => {
    const all: string[] = [];
    while (all.length < total) {
      const limit = Math.min(100, total - all.length);
      const { issues } = await api.get('/api/issues', { query: { ...query, limit, offset: all.length } });
      if (issues.length === 0) break;
      all.push(...issues.map(({ id }) => id));
    }
    select(all);
  });
  if (ids.size >= total || total > MOST_SELECTED) return null;
  return (
    <Button size="sm" disabled={selectAll.isPending} onClick={() => selectAll.mutate()}>
      {t.selectAll(total)}
    </Button>
  );
}
