import { keepPreviousData, useQueries, type UseQueryResult } from '@tanstack/react-query';
import { useVirtualizer, type VirtualItem, type Virtualizer } from '@tanstack/react-virtual';
import { useRef, useState, type RefObject } from 'react';
import { getOptions, useGet, type Issue } from '@/api';
import { unsaved } from './changes';
import type { IssueQuery } from './filters';

const PAGE = 50;

/** Matches are counted only so far, since counting them all is slow among many issues. */
export const COUNTED = 1000;

interface IssueWindow {
  /** For the element that scrolls. */
  scroller: RefObject<HTMLDivElement | null>;
  virtualizer: Virtualizer<HTMLDivElement, Element>;
  /** What to draw. A row has no issue until its page has come. */
  rows: { item: VirtualItem; issue?: Issue }[];
  /** The issues around the rows, in order. */
  issues: Issue[];
  total: number | undefined;
  /** There are more than `total`, which grows as its end comes near. */
  isCapped: boolean;
  failed: UseQueryResult | undefined;
}

const inBoardOrder = (a: Issue, b: Issue): number => a.position - b.position || b.number - a.number;

/**
 * A list of any length, of which only the pages in view are read, drawn and kept live.
 * A board's `column` also takes in and gives up the cards that are being moved.
 */
export function useIssueWindow(query: IssueQuery, rowHeight: number, column?: string): IssueWindow {
  const scroller = useRef<HTMLDivElement>(null);
  const [[firstPage, lastPage], setPages] = useState<[number, number]>([0, 0]);
  const [reach, setReach] = useState(COUNTED);
  const inputsOf = (page: number) => ({
    query: { ...query, limit: PAGE, offset: page * PAGE, count_up_to: page === 0 ? reach : 0 },
  });
  const head = useGet('/api/issues', inputsOf(0), { placeholderData: keepPreviousData });
  const numbers = Array.from({ length: lastPage - firstPage + 1 }, (_, index) => firstPage + index);
  const later = useQueries({
    queries: numbers.filter(Boolean).map((page) => getOptions('/api/issues', inputsOf(page))),
  });
  const pages = firstPage === 0 ? [head, ...later] : later;

  const start = Math.max(
    0,
    pages.findIndex(({ data }) => data),
  );
  const gap = pages.findIndex(({ data }, index) => index > start && !data);
  const read = pages.slice(start, gap === -1 ? undefined : gap).flatMap(({ data }) => data?.issues ?? []);
  // Two pages that were read around a change can hold the same issue.
  const byId = new Map(read.map((issue) => [issue.id, issue]));
  for (const [id, issue] of unsaved.use()) if (byId.has(id) || issue.status === column) byId.set(id, issue);
  const issues = [...byId.values()].filter(({ status }) => !column || status === column);
  if (column) issues.sort(inBoardOrder);
  const total = head.data && Math.max(0, head.data.total + issues.length - read.length);

  const virtualizer = useVirtualizer({
    count: total ?? 0,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 3,
    useFlushSync: false,
    onChange({ range }) {
      if (!range) return;
      const [first, last] = [Math.max(0, range.startIndex - 10), range.endIndex + 10];
      const wanted: [number, number] = [Math.floor(first / PAGE), Math.floor(last / PAGE)];
      setReach((current) => (last + 4 * PAGE > current ? 2 * current : current));
      setPages((current) => (current.join() === wanted.join() ? current : wanted));
    },
  });
  const offset = (firstPage + start) * PAGE;
  const rows = virtualizer.getVirtualItems().map((item) => ({ item, issue: issues[item.index - offset] }));
  return {
    scroller,
    virtualizer,
    rows,
    issues,
    total,
    isCapped: Boolean(head.data?.total_capped),
    failed: [head, ...later].find(({ isError, data }) => isError && !data),
  };
}
