import { Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, reload, useAction, type Schemas } from '@/api';
import { AssigneePicker, common, confirm, IconButton, PriorityPicker, ProjectPicker, StatusPicker, toast } from '@/ui';
import { BulkLabels } from './bulk-labels';
import type { IssueQuery } from './filters';
import { SelectAll } from './select-all';
import { useSelection } from './selection';
import { t } from './texts';

export function BulkBar({ query, total }: { query: IssueQuery; total: number }): ReactNode {
  const { ids, clear } = useSelection();
  const issue_ids = [...ids];
  const { mutate: change } = useAction(
    async (updates: Schemas['UpdateIssueDto']) => {
      const { updated } = await api.post('/api/issues/batch-update', { body: { issue_ids, updates } });
      if (updated < issue_ids.length) toast.error(t.changedSome(updated, issue_ids.length));
    },
    { reload: ['/api/issues'] },
  );
  if (ids.size === 0) return null;

  async function deleteAll(): Promise<void> {
    await api.post('/api/issues/batch-delete', { body: { issue_ids } });
    clear();
    await reload('/api/issues');
  }
  const askToDelete = (): void =>
    confirm({ title: t.deleteTitle(ids.size), description: t.deleteHint, action: common.delete, run: deleteAll });
  return (
    <div
      role="group"
      aria-label={t.selection}
      className="floating absolute inset-x-3 bottom-5 z-10 mx-auto flex w-fit flex-wrap items-center gap-1.5 p-1.5 pl-3"
    >
      <span className="mr-1 font-medium max-md:-order-1 max-md:w-[calc(100%-5.5rem)]">{t.selected(ids.size)}</span>
      <SelectAll query={query} total={total} />
      <StatusPicker look="chip" onChange={(status) => change({ status })} />
      <PriorityPicker look="chip" onChange={(priority) => change({ priority })} />
      <AssigneePicker look="chip" onChange={change} />
      <ProjectPicker look="chip" onChange={(project_id) => change({ project_id })} />
      <BulkLabels issueIds={issue_ids} />
      <IconButton icon={Trash2} label={common.delete} onClick={askToDelete} className="max-md:-order-1" />
      <IconButton icon={X} label={t.clearSelection} onClick={clear} className="max-md:-order-1" />
    </div>
  );
}
