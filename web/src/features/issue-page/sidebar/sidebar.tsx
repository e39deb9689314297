import type { ReactNode } from 'react';
import { api, reload, useAction, useGet, type Issue } from '@/api';
import { Slot } from '@/app/slot';
import { Spending } from '@/features/runs';
import { ActorName, AssigneePicker, common, LabelPicker, PriorityPicker, ProjectPicker, StatusPicker } from '@/ui';
import { t } from '../texts';
import { useUpdate } from '../use-update';
import { Metadata } from './metadata';
import { ParentPicker } from './parent-picker';
import { Panel, Row, toggledIn, ValueInput } from './parts';
import { Properties } from './properties';
import { Subscribers } from './subscribers';

export function Sidebar(props: { issue: Issue }): ReactNode {
  const [issue, update] = useUpdate(props.issue);
  return (
    <div className="flex flex-col gap-4 p-4">
      <div>
        <Row label={common.status}>
          <StatusPicker look="ghost" value={issue.status} onChange={(status) => update({ status })} />
        </Row>
        <Row label={common.priority}>
          <PriorityPicker look="ghost" value={issue.priority} onChange={(priority) => update({ priority })} />
        </Row>
        <Row label={common.assignee}>
          <AssigneePicker look="ghost" value={issue} onChange={update} />
        </Row>
        <Row label={common.project}>
          <ProjectPicker look="ghost" value={issue.project_id} onChange={(project_id) => update({ project_id })} />
        </Row>
        <Row label={t.parent}>
          <ParentPicker issue={issue} onChange={(parent_issue_id) => update({ parent_issue_id })} />
        </Row>
        <Row label={common.labels}>
          <Labels issue={issue} />
        </Row>
        {(['start_date', 'due_date'] as const).map((field) => (
          <Row key={field} label={t[field]}>
            <ValueInput
              type="date"
              aria-label={t[field]}
              value={issue[field] ?? ''}
              onCommit={(day) => update({ [field]: day || null })}
            />
          </Row>
        ))}
        <Row label={t.creator}>
          <ActorName type={issue.creator_type} id={issue.creator_id} className="px-2" />
        </Row>
      </div>
      <Properties issue={issue} />
      <Slot name="issue-sidebar" issue={props.issue} />
      <Subscribers issueId={issue.id} />
      <Metadata issue={issue} />
      <Usage issueId={issue.id} />
    </div>
  );
}

function Labels({ issue }: { issue: Issue }): ReactNode {
  const change = useAction(async ({ id, add }: { id: string; add: boolean; wanted: string[] }) => {
    if (add) await api.post('/api/issues/{issue}/labels', { path: { issue: issue.id }, body: { label_id: id } });
    else await api.delete('/api/issues/{issue}/labels/{id}', { path: { issue: issue.id, id } });
    await reload('/api/issues/{issue}');
  });
  const shown = change.isPending ? change.variables.wanted : issue.labels.map(({ id }) => id);
  const pick = (wanted: string[]): void => {
    for (const id of toggledIn(shown, wanted)) change.mutate({ id, add: wanted.includes(id), wanted });
  };
  return <LabelPicker look="ghost" value={shown} onChange={pick} />;
}

function Usage({ issueId }: { issueId: string }): ReactNode {
  const runs = useGet('/api/issues/{issue}/task-runs', { path: { issue: issueId } }).data ?? [];
  if (runs.length === 0) return null;
  return (
    <Panel title={t.usage}>
      <p className="flex gap-3">
        <span>{t.runs(runs.length)}</span>
        <Spending usage={runs.flatMap(({ usage }) => usage ?? [])} />
      </p>
    </Panel>
  );
}
