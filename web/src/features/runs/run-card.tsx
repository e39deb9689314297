import { ChevronRight, Hourglass, RotateCw, Square } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { api, isFinished, useAction, useActorLookup, type Schemas, type Task } from '@/api';
import { formatCompact, formatCost, formatDuration, formatNumber } from '@/lib/format';
import { Avatar, Button, cx, IconButton, Notice, RelativeTime } from '@/ui';
import { ChainButton } from './chain';
import { waitReason } from './reasons';
import { RunStatus } from './run-status';
import { t } from './texts';
import { Transcript } from './transcript';

const TOKEN_KINDS = ['input_tokens', 'output_tokens', 'cache_read_tokens', 'cache_write_tokens'] as const;

interface RunCardProps {
  run: Task;
  /** Why it has not started, from `/why`. */
  wait?: Schemas['ExplainedWaitDto'];
  isOpen: boolean;
  onToggle: () => void;
}

/** A run on an issue: who works for whom, how it stands, what it cost, and its transcript. */
export function RunCard({ run, wait, isOpen, onToggle }: RunCardProps): ReactNode {
  const agent = useActorLookup()('agent', run.agent_id);
  const options = { reload: ['/api/issues/{issue}/task-runs' as const] };
  const stop = useAction(() => api.post('/api/tasks/{id}/cancel', { path: { id: run.id } }), options);
  const retry = useAction(
    () => api.post('/api/issues/{issue}/rerun', { path: { issue: run.issue_id }, body: { task_id: run.id } }),
    options,
  );
  const isLive = !isFinished(run);
  return (
    <article
      aria-label={t.runOf(agent.name)}
      className={cx('rounded-lg border bg-sunken', isLive && 'border-agent/40')}
    >
      <header className="flex items-start gap-1 p-1">
        <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2">
          <button
            type="button"
            aria-expanded={isOpen}
            disabled={!run.started_at}
            onClick={onToggle}
            className="flex h-7 min-w-0 items-center gap-1.5 rounded-md px-2 font-medium enabled:hover:bg-hover"
          >
            <ChevronRight className={cx('size-3.5 text-muted', isOpen && 'rotate-90', !run.started_at && 'hidden')} />
            <Avatar actor={agent} size="sm" />
            <span className="truncate">{agent.name}</span>
            <RunStatus status={run.status} />
          </button>
          <div className="flex flex-wrap items-center gap-x-3 text-xs text-muted">
            <ChainButton run={run} />
            {run.attempt > 1 && <span>{t.attempt(run.attempt)}</span>}
            {run.started_at && <Duration from={run.started_at} to={run.completed_at} />}
            <Spending usage={run.usage ?? []} />
            {!isLive && <RelativeTime time={run.created_at} />}
          </div>
        </div>
        {isLive ? (
          <Button size="sm" variant="ghost" icon={Square} busy={stop.isPending} onClick={() => stop.mutate()}>
            {t.stop}
          </Button>
        ) : (
          <IconButton
            icon={RotateCw}
            size="sm"
            label={t.retry}
            className="m-0.5"
            busy={retry.isPending}
            onClick={() => retry.mutate()}
          />
        )}
      </header>
      {isLive && run.status !== 'running' && wait && (
        <p className="flex gap-1.5 px-3 pb-2 text-muted">
          <Hourglass className="mt-0.75 size-3.5" /> {waitReason(wait)}
        </p>
      )}
      {isOpen && run.started_at && (
        <div className="border-t py-1">
          <Transcript taskId={run.id} isLive={isLive} />
        </div>
      )}
      {run.error && (
        <Notice tone={run.status === 'failed' ? 'warning' : 'neutral'} className="mx-1.5 mb-1.5">
          <p className={cx('whitespace-pre-wrap', !isOpen && run.started_at && 'line-clamp-2')}>{run.error}</p>
        </Notice>
      )}
    </article>
  );
}

function Duration({ from, to }: { from: string; to: string | null }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = to ? undefined : setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [to]);
  return <span className="tabular-nums">{formatDuration((to ? Date.parse(to) : now) - Date.parse(from))}</span>;
}

/** A run on a subscription reports tokens and no cost. */
export function Spending({ usage }: { usage: Schemas['UsageDto'][] }): ReactNode {
  const sum = (field: (typeof TOKEN_KINDS)[number] | 'cost_usd_ticks'): number =>
    usage.reduce((total, row) => total + (row[field] ?? 0), 0);
  const [counts, cost] = [TOKEN_KINDS.map(sum), sum('cost_usd_ticks')];
  const tokens = counts.reduce((a, b) => a + b);
  if (tokens === 0) return null;
  return (
    <span title={t.tokenKinds(...counts.map((count) => formatNumber(count)))}>
      {t.tokens(formatCompact(tokens))}
      {cost > 0 && ` · ${formatCost(cost)}`}
    </span>
  );
}
