import type { ReactNode } from 'react';
import { api, useAction } from '@/api';
import { common, Picker, useLabelOptions } from '@/ui';

/** Adds one label to several issues, or removes it. A repeat changes nothing, so it can be tried again after a refusal. */
export function BulkLabels({ issueIds }: { issueIds: string[] }): ReactNode {
  const labels = useLabelOptions();
  const change = useAction(
    async (choice: string) => {
      const [verb, id = ''] = choice.split(':');
      for (const issue of issueIds) {
        if (verb === 'add') await api.post('/api/issues/{issue}/labels', { path: { issue }, body: { label_id: id } });
        else await api.delete('/api/issues/{issue}/labels/{id}', { path: { issue, id } });
      }
    },
    { reload: ['/api/issues'] },
  );
  const options = (['add', 'remove'] as const).flatMap((verb) =>
    labels.map((label) => ({ ...label, value: `${verb}:${label.value}`, group: common[verb] })),
  );
  return (
    <Picker look="chip" label={common.labels} options={options} disabled={change.isPending} onChange={change.mutate} />
  );
}
