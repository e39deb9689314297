import { useQuery } from '@tanstack/react-query';
import { ArrowDown } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { isFinished, useGet, type Issue, type Schemas, type Task } from '@/api';
import { RunCard } from '@/features/runs';
import { Button, cx, ErrorState, IconButton, Loading, Notice } from '@/ui';
import { MeasuredList, type ListHandle } from '@/ui/measured-list';
import { CommentComposer } from '../comments/comment-composer';
import { CommentView } from '../comments/comment-view';
import { Refusals } from '../comments/refusals';
import { ReplyBox } from '../comments/reply-box';
import { t } from '../texts';
import { Activity } from './activity';
import { rowsOf, type Row } from './rows';
import { readTimeline, timelineKey } from './timeline-cache';

const COLUMN = 'mx-auto w-full max-w-3xl px-3 @2xl:px-8';
const HEAD = { key: 'head', kind: 'head', thread: undefined } as const;
/** A runtime that goes quiet sends no frame. */
const WAIT_POLL_MS = 15_000;

interface TimelineProps {
  issue: Issue;
  /** The id of a comment or run to scroll to. */
  focus?: string;
  /** What scrolls above it. */
  head: ReactNode;
}

function useTimeline(issue: string, unfolded: Set<string>) {
  const entries = useQuery({
    queryKey: timelineKey(issue),
    queryFn: () => readTimeline(issue),
    staleTime: Infinity,
    structuralSharing: false,
  });
  const runs = useGet('/api/issues/{issue}/task-runs', { path: { issue } });
  const why = useGet(
    '/api/issues/{issue}/why',
    { path: { issue }, query: { limit: 200 } },
    {
      refetchInterval: ({ state }) =>
        state.data?.waiting.length || state.data?.unrouted_events ? WAIT_POLL_MS : false,
    },
  ).data;
  const rows = useMemo(
    () => [HEAD, ...(entries.data && runs.data ? rowsOf(entries.data, runs.data.toReversed(), unfolded) : [])],
    [entries.data, runs.data, unfolded],
  );
  const unanswered = [entries, runs].find(({ data }) => !data);
  return { rows, runs: runs.data, why, unanswered };
}

/** Runs that were over before the page opened are folded, but for the latest. */
function useOpenRuns(runs: Task[] | undefined): [(run: Task) => boolean, (run: Task) => void] {
  const [folded, setFolded] = useState<string[]>();
  if (runs && !folded)
    setFolded(
      runs
        .slice(1)
        .filter(isFinished)
        .map(({ id }) => id),
    );
  return [
    ({ id }) => !folded?.includes(id),
    ({ id }) => setFolded((ids = []) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id])),
  ];
}

export function Timeline({ issue, focus, head }: TimelineProps): ReactNode {
  const list = useRef<ListHandle>(null);
  const [unfolded, setUnfolded] = useState(new Set<string>());
  const { rows, runs, why, unanswered } = useTimeline(issue.id, unfolded);
  const [isOpen, toggle] = useOpenRuns(runs);
  const [isFollowing, setFollowing] = useState(false);
  const [isFarFromEnd, setFarFromEnd] = useState(false);
  const unfold = (rootId: string): void => setUnfolded(new Set([...unfolded, rootId]));

  const reached = useRef<string>(undefined);
  useEffect(() => {
    if (!focus || reached.current === focus) return;
    const index = rows.findIndex(({ key }) => key === focus);
    if (index >= 0) {
      reached.current = focus;
      list.current?.scrollToIndex(index, { align: 'center' });
      return;
    }
    const hides = (row: (typeof rows)[number]): boolean =>
      row.kind === 'folded' &&
      row.thread.items.some((item) => (item.kind === 'run' ? item.run : item.entry).id === focus);
    const root = rows.find(hides)?.thread?.root;
    if (root) setUnfolded((ids) => new Set([...ids, root.id]));
  }, [focus, rows]);

  const goToEnd = (): void => {
    setFollowing(true);
    requestAnimationFrame(() => list.current?.scrollToEnd());
  };

  function draw(row: Row): ReactNode {
    switch (row.kind) {
      case 'activity':
        return <Activity entry={row.entry} refused={refusedByChange(why, row.entry)} />;
      case 'comment':
        return (
          <CommentView
            issueId={issue.id}
            comment={row.entry}
            rootId={row.thread?.root.id ?? row.key}
            isFocused={row.key === focus}
          >
            <Refusals targets={why?.decisions.findLast(({ comment_id }) => comment_id === row.key)?.targets} />
          </CommentView>
        );
      case 'run':
        return (
          <div className={row.thread ? 'px-3 py-1.5' : 'py-1.5'}>
            <RunCard
              run={row.run}
              wait={why?.waiting.find(({ task_id }) => task_id === row.key)}
              isOpen={isOpen(row.run)}
              onToggle={() => {
                setFollowing(false);
                toggle(row.run);
              }}
            />
          </div>
        );
      case 'folded':
        return (
          <Button variant="ghost" size="sm" className="ml-9" onClick={() => unfold(row.thread.root.id)}>
            {t.showFolded(row.count)}
          </Button>
        );
      default:
        return <ReplyBox issueId={issue.id} thread={row.thread} />;
    }
  }

  return (
    <div className="relative flex min-w-0 flex-1 flex-col">
      <MeasuredList
        ref={list}
        rows={rows}
        label={t.timeline}
        estimate={84}
        keepsFirst
        anchor={isFollowing ? 'follow' : undefined}
        className="min-h-0 flex-1"
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          const left = scrollHeight - scrollTop - clientHeight;
          setFarFromEnd(left > clientHeight);
          if (left < 2 && scrollTop > 0) setFollowing(true);
        }}
      >
        {(row) => (
          <div className={COLUMN}>
            {row.kind === 'head' ? (
              <>
                {head}
                {unanswered && (unanswered.error ? <ErrorState query={unanswered} /> : <Loading />)}
              </>
            ) : (
              <ThreadFrame row={row}>{draw(row)}</ThreadFrame>
            )}
          </div>
        )}
      </MeasuredList>
      <div className={cx(COLUMN, 'relative pt-1 pb-3')}>
        {isFarFromEnd && (
          <IconButton
            icon={ArrowDown}
            variant="secondary"
            label={t.toEnd}
            className="absolute -top-10 left-1/2 -ml-4"
            onClick={goToEnd}
          />
        )}
        {why?.parked && (
          <Notice tone="warning" className="mb-2">
            {t.parked}
          </Notice>
        )}
        <CommentComposer issueId={issue.id} label={t.comment} placeholder={t.commentHint} onSent={goToEnd} />
      </div>
    </div>
  );
}

/** The first activity of an event has the event's id. */
const refusedByChange = (
  why: Schemas['WhyDto'] | undefined,
  entry: Schemas['EntryDto'],
): Schemas['ExplainedTargetDto'][] | undefined =>
  why?.decisions.find(({ event_id, comment_id }) => !comment_id && event_id === entry.id)?.targets;

/** Each row draws its own part of its thread's border. */
function ThreadFrame({ row, children }: { row: Row; children: ReactNode }): ReactNode {
  if (!row.thread) return children;
  const [isFirst, isLast] = [row.key === row.thread.root.id, row.kind === 'reply'];
  return (
    <div className={cx(isFirst && 'pt-1.5', isLast && 'pb-1.5')}>
      <div className={cx('border-x', isFirst && 'rounded-t-xl border-t pt-1', isLast && 'rounded-b-xl border-b')}>
        {children}
      </div>
    </div>
  );
}
