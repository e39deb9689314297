import { keepPreviousData } from '@tanstack/react-query';
import { List as ListIcon, Plus, SearchX, SquareKanban } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGet } from '@/api';
import { useUrlState } from '@/lib/hooks';
import { Button, Empty, ErrorState, Picker, Segmented, Toolbar } from '@/ui';
import { Board } from './board';
import { BulkBar } from './bulk-bar';
import { FilterBar } from './filter-bar';
import { NO_FILTERS, queryOf, useFilters, type IssueQuery } from './filters';
import { COUNTED } from './issue-window';
import { IssueList } from './issue-list';
import { openNewIssue, type IssueDefaults } from './open-new-issue';
import { SelectionScope } from './selection';
import { t } from './texts';

const ORDERS = ['created_at', 'updated_at', 'priority', 'status', 'due_date', 'title'] as const;

type View = 'board' | 'list';

interface Props {
  /** Holds whatever the filters are, such as `{ project_id }`. */
  scope?: IssueQuery;
  /** For issues made from here. */
  defaults?: IssueDefaults;
  defaultView?: View;
}

export const NewIssueButton = ({ defaults }: Pick<Props, 'defaults'>): ReactNode => (
  <Button variant="primary" size="sm" icon={Plus} onClick={() => openNewIssue(defaults)}>
    {t.newIssue}
  </Button>
);

/** Filters, and a board or a list. It fills a flex column that has a height, such as a `<Page width="full">`. */
export function IssueBrowser({
  scope,
  defaults = { project_id: scope?.project_id },
  defaultView = 'board',
}: Props): ReactNode {
  const { filters, isFiltered, set } = useFilters();
  const [view, setView] = useUrlState<View>('view', defaultView);
  const [sort, setSort] = useUrlState<(typeof ORDERS)[number]>('sort', 'created_at');
  const query = { ...queryOf(filters), ...scope };
  const all = useGet(
    '/api/issues',
    { query: { ...query, limit: 1, count_up_to: COUNTED } },
    { placeholderData: keepPreviousData },
  );
  const total = all.data?.total;

  function content(): ReactNode {
    if (all.isError && !all.data) return <ErrorState query={all} />;
    if (total === 0 && isFiltered) {
      const clear = <Button onClick={() => set(NO_FILTERS)}>{t.clearFilters}</Button>;
      return <Empty icon={SearchX} title={t.noMatches} action={clear} />;
    }
    if (total === 0) {
      const create = <NewIssueButton defaults={defaults} />;
      return <Empty icon={SquareKanban} title={t.noIssues} hint={t.noIssuesHint} action={create} />;
    }
    if (view === 'board') return <Board query={query} defaults={defaults} />;
    return <IssueList query={{ ...query, sort, direction: sort.endsWith('_at') ? 'desc' : 'asc' }} />;
  }

  return (
    <div className="relative flex min-h-0 flex-1 flex-col">
      <Toolbar>
        <Segmented
          label={t.view}
          value={view}
          onChange={setView}
          options={[
            { value: 'board', label: t.board, icon: SquareKanban },
            { value: 'list', label: t.list, icon: ListIcon },
          ]}
        />
        <FilterBar inProject={Boolean(scope?.project_id)} />
        <span className="ml-auto px-1 text-muted tabular-nums">
          {total !== undefined && (all.data?.total_capped ? t.countOver : t.count)(total)}
        </span>
        {view === 'list' && (
          <Picker
            look="chip"
            label={t.order}
            options={ORDERS.map((value) => ({ value, label: t[`by_${value}`] }))}
            value={sort}
            onChange={setSort}
          />
        )}
      </Toolbar>
      {/* A bulk change must not reach issues that a new filter has hidden. */}
      <SelectionScope shown={JSON.stringify(query)}>
        {content()}
        <BulkBar query={query} total={total ?? 0} />
      </SelectionScope>
    </div>
  );
}
