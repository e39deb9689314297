import { useDroppable } from '@dnd-kit/core';
import { Plus } from 'lucide-react';
import { memo, use, useLayoutEffect, type ReactNode } from 'react';
import { statusName, type Status } from '@/api';
import { formatNumber } from '@/lib/format';
import { cx, ErrorState, IconButton, Loading, StatusGlyph } from '@/ui';
import { BoardCard } from './board-card';
import { ColumnsContext, onCardKey } from './board-places';
import type { Place } from './changes';
import type { IssueQuery } from './filters';
import { SelectBox } from './issue-parts';
import { useIssueWindow } from './issue-window';
import { openNewIssue, type IssueDefaults } from './open-new-issue';
import { t } from './texts';

const USUAL_CARD_HEIGHT = 92;

interface Props {
  status: Status;
  query: IssueQuery;
  defaults: IssueDefaults;
  /** Where in this column a dragged card would land. */
  target?: Place;
}

export const BoardColumn = memo(function BoardColumn({ status, query, defaults, target }: Props): ReactNode {
  const { key, archived_at } = status;
  const [name, columns] = [statusName(status), use(ColumnsContext)];
  const shown = useIssueWindow({ ...query, status: key }, USUAL_CARD_HEIGHT, key);
  const { scroller, virtualizer, rows, issues, total, isCapped, failed } = shown;
  // The list and not the column takes the drop, because a drag scrolls only what is around its target.
  const { setNodeRef } = useDroppable({ id: key, disabled: archived_at !== null });
  useLayoutEffect(() => {
    if (scroller.current) columns.byStatus.set(key, { scroller: scroller.current, issues });
  });
  const lineAt =
    rows.find(({ issue }) => issue && issue.id === target?.after?.id)?.item.start ?? virtualizer.getTotalSize();

  return (
    <section
      aria-label={name}
      data-status={key}
      hidden={archived_at !== null && !total}
      className={cx('flex w-70 shrink-0 flex-col rounded-xl', target ? 'bg-accent-soft' : 'bg-sunken')}
    >
      <div className="flex h-10 shrink-0 items-center gap-2 pr-2 pl-3.5">
        <StatusGlyph status={status} />
        <h2 className="truncate font-medium">{name}</h2>
        <span className="flex-1 text-muted tabular-nums">
          {total !== undefined && formatNumber(total) + (isCapped ? '+' : '')}
        </span>
        {!archived_at && (
          <IconButton
            icon={Plus}
            size="sm"
            label={t.newIn(name)}
            onClick={() => openNewIssue({ ...defaults, status: key })}
          />
        )}
      </div>
      <div ref={scroller} className="relative flex-1 overflow-y-auto pb-2">
        {failed ? <ErrorState query={failed} /> : total === undefined && <Loading />}
        <ul ref={setNodeRef} className="relative" style={{ height: virtualizer.getTotalSize() }}>
          {rows.map(({ item, issue }) => (
            <li
              key={`${issue?.id ?? item.index}`}
              ref={(element) => virtualizer.measureElement(element)}
              data-index={item.index}
              data-issue={issue?.id}
              aria-posinset={item.index + 1}
              aria-setsize={isCapped ? -1 : total}
              onKeyDown={issue && ((event) => onCardKey(event, issue, columns))}
              style={{ top: item.start, height: issue ? undefined : USUAL_CARD_HEIGHT }}
              className="group absolute inset-x-0 px-2 py-[3px]"
            >
              {issue ? (
                <>
                  <BoardCard issue={issue} />
                  <span className="absolute top-[15px] right-18 flex">
                    <SelectBox issue={issue} among={issues} />
                  </span>
                </>
              ) : (
                <div className="h-full rounded-lg bg-hover" />
              )}
            </li>
          ))}
        </ul>
        {target && (
          <div className="absolute inset-x-2 h-0.5 rounded-full bg-accent" style={{ top: Math.max(0, lineAt - 1) }} />
        )}
      </div>
    </section>
  );
});
