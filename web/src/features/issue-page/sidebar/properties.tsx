import type { ReactNode } from 'react';
import { api, useAction, useGet, type Issue, type Schemas } from '@/api';
import { common, Dot, MultiPicker, Picker, useActorOptions } from '@/ui';
import { t } from '../texts';
import { OpenLink, Panel, Row, ValueInput } from './parts';

type Property = Schemas['PropertyDto'];
type Value = string | number | boolean | string[];

export function Properties({ issue }: { issue: Issue }): ReactNode {
  const all = useGet('/api/properties', { query: { include_archived: true, counted: false } }).data?.properties ?? [];
  const shown = all.filter(({ id, archived }) => !archived || id in issue.properties);
  if (shown.length === 0) return null;
  return (
    <Panel title={t.properties}>
      {shown.map((property) => (
        <Row key={property.id} label={property.name}>
          <PropertyValue issue={issue} property={property} />
        </Row>
      ))}
    </Panel>
  );
}

function PropertyValue({
  issue,
  property: { id, name, type, config, archived },
}: {
  issue: Issue;
  property: Property;
}): ReactNode {
  const path = { issue: issue.id, id };
  const {
    mutate: set,
    isPending,
    variables,
  } = useAction(
    (value: Value) =>
      String(value) === ''
        ? api.delete('/api/issues/{issue}/properties/{id}', { path })
        : api.put('/api/issues/{issue}/properties/{id}', { path, body: { value } }),
    { reload: ['/api/issues/{issue}'] },
  );
  const value = isPending ? variables : ((issue.properties[id] as Value | undefined) ?? '');
  const people = useActorOptions(['member']);
  const choices = (config.options ?? []).map((option) => ({
    value: option.id ?? '',
    label: option.name,
    icon: <Dot color={option.color} />,
  }));
  const options = type.endsWith('actor') ? people : choices;
  const picker = { label: name, look: 'ghost', placeholder: '—', disabled: archived, onChange: set } as const;

  switch (type) {
    case 'select':
    case 'actor':
      return (
        <Picker
          {...picker}
          options={[{ value: '', label: common.none }, ...options]}
          value={String(value) || undefined}
        />
      );
    case 'multi_select':
    case 'multi_actor':
      return <MultiPicker {...picker} options={options} value={Array.isArray(value) ? value : []} />;
    case 'checkbox':
      return (
        <input
          type="checkbox"
          aria-label={name}
          className="mx-2 size-4"
          checked={value === true}
          disabled={archived}
          onChange={({ target }) => set(target.checked)}
        />
      );
    default:
      return (
        <>
          <ValueInput
            type={type}
            step={type === 'number' ? 'any' : undefined}
            aria-label={name}
            placeholder="—"
            disabled={archived}
            value={String(value)}
            onCommit={(text) => set(type === 'number' && text ? Number(text) : text)}
          />
          <OpenLink address={value} />
        </>
      );
  }
}
