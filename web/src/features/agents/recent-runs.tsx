import { keepPreviousData } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isFinished, useGet, type Agent, type Task } from '@/api';
import { Spending, Transcript } from '@/features/runs';
import { RunStatus } from '@/features/runs/run-status';
import { Button, common, cx, IconButton, List, Loaded, Notice, RelativeTime, Section } from '@/ui';
import { Nothing } from '@/ui/parts';
import { RunSubject } from './activity';
import { t } from './texts';

const PAGE = 15;

export function RecentRuns({ agent: { id } }: { agent: Agent }): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  const runs = useGet(
    '/api/agents/{id}/tasks',
    { path: { id }, query: { limit } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Section title={t.recentRuns}>
      <Loaded query={runs} empty={<Nothing>{t.noRuns}</Nothing>}>
        {(rows) => (
          <List>
            {rows.map((run) => (
              <Run key={run.id} run={run} />
            ))}
          </List>
        )}
      </Loaded>
      {runs.data?.length === limit && (
        <Button variant="ghost" className="self-center" onClick={() => setLimit(limit + PAGE)}>
          {common.loadMore}
        </Button>
      )}
    </Section>
  );
}

function Run({ run }: { run: Task }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <div className="flex min-h-11 items-center gap-2 pr-4 pl-2">
        <IconButton
          icon={ChevronRight}
          size="sm"
          label={t.transcript}
          aria-expanded={isOpen}
          disabled={!run.started_at && !run.error}
          className={cx(isOpen && 'rotate-90')}
          onClick={() => setOpen(!isOpen)}
        />
        <div className="min-w-0 flex-1">
          <RunSubject run={run} />
        </div>
        <span className="text-xs text-muted max-md:hidden">
          <Spending usage={run.usage ?? []} />
        </span>
        <RunStatus status={run.status} />
        <RelativeTime time={run.created_at} className="min-w-12 text-right text-xs whitespace-nowrap text-muted" />
      </div>
      {isOpen && (
        <div className="space-y-1 border-t py-1">
          {run.started_at && <Transcript taskId={run.id} isLive={!isFinished(run)} />}
          {run.error && (
            <Notice tone="warning" className="m-1.5 whitespace-pre-wrap">
              {run.error}
            </Notice>
          )}
        </div>
      )}
    </li>
  );
}
