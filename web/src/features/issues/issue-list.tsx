import { memo, type ReactNode } from 'react';
import type { Issue } from '@/api';
import { formatDate } from '@/lib/format';
import { ErrorState, Loading } from '@/ui';
import type { IssueQuery } from './filters';
import { enterByArrow, onIssueKey } from './issue-keys';
import { IssueAssignee, IssueLink, IssuePriority, IssueStatus, IssueTags, OpenRun, SelectBox } from './issue-parts';
import { useIssueWindow } from './issue-window';
import { t } from './texts';

const ROW_HEIGHT = 40;

export function IssueList({ query }: { query: IssueQuery }): ReactNode {
  const { scroller, virtualizer, rows, issues, total, isCapped, failed } = useIssueWindow(query, ROW_HEIGHT);
  return (
    <div ref={scroller} className="flex-1 overflow-y-auto">
      {failed ? <ErrorState query={failed} /> : total === undefined && <Loading />}
      <ul
        ref={enterByArrow}
        aria-label={t.issues}
        className="relative mb-20"
        style={{ height: virtualizer.getTotalSize() }}
      >
        {rows.map(({ item, issue }) => (
          <li
            key={issue?.id ?? item.index}
            aria-posinset={item.index + 1}
            aria-setsize={isCapped ? -1 : total}
            onKeyDown={onIssueKey}
            style={{ top: item.start, height: ROW_HEIGHT }}
            className="group absolute inset-x-0 flex items-center gap-1.5 border-b border-line/60 px-3 -outline-offset-2 outline-accent hover:bg-hover has-checked:bg-accent-soft has-[a:focus-visible]:outline-2"
          >
            {issue && (
              <>
                <SelectBox issue={issue} among={issues} />
                <Row issue={issue} />
              </>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

const Row = memo(function Row({ issue }: { issue: Issue }): ReactNode {
  return (
    <>
      <IssuePriority issue={issue} />
      <span className="min-w-18 shrink-0 text-muted tabular-nums max-md:hidden">{issue.identifier}</span>
      <IssueStatus issue={issue} />
      <IssueLink issue={issue} className="min-w-24 flex-1 scroll-my-12 truncate font-medium" />
      <span className="flex max-w-[40%] gap-1 overflow-hidden">
        <OpenRun issue={issue} />
        <span className="contents max-md:hidden">
          <IssueTags issue={issue} />
        </span>
      </span>
      <span className="min-w-14 shrink-0 text-right text-xs text-muted max-md:hidden">
        {formatDate(issue.created_at)}
      </span>
      <IssueAssignee issue={issue} />
    </>
  );
});
