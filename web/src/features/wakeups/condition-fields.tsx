import type { ReactNode } from 'react';
import { useGet, type Schemas } from '@/api';
import {
  AssigneePicker,
  common,
  Field,
  Input,
  MultiPicker,
  Picker,
  Select,
  useActorOptions,
  useLabelOptions,
  useStatusOptions,
  type Option,
} from '@/ui';
import type { Condition, DraftProps } from './draft';
import { t } from './texts';

interface Props {
  condition: Partial<Condition>;
  set: (condition: Partial<Condition>) => void;
}

export function ConditionFields({ draft: { when, condition }, change }: DraftProps): ReactNode {
  const set = (changes: Partial<Condition>): void => change({ condition: { ...condition, ...changes } });
  const [statuses, labels] = [useStatusOptions(), useLabelOptions()];
  const { assignee_type = null, assignee_id = null } = condition;
  switch (when) {
    case 'status':
      return (
        <Field label={common.status}>
          <Picker
            label={common.status}
            options={statuses}
            value={condition.value as string | undefined}
            onChange={(value) => set({ value })}
          />
        </Field>
      );
    case 'label':
      return (
        <Field label={t.label}>
          <Picker
            label={t.label}
            options={labels}
            value={condition.label_id}
            onChange={(label_id) => set({ label_id })}
          />
        </Field>
      );
    case 'assignee':
      return (
        <Field label={common.assignee}>
          <AssigneePicker
            required
            value={{ assignee_type, assignee_id }}
            onChange={(assignee) => set(assignee as Partial<Condition>)}
          />
        </Field>
      );
    case 'children_done':
      return (
        <Field label={t.stage} hint={t.stageHint}>
          <Input
            type="number"
            min={1}
            value={condition.stage ?? ''}
            onChange={({ target }) => set({ stage: target.valueAsNumber || undefined })}
          />
        </Field>
      );
    case 'other_issue':
      return <OtherIssueFields condition={condition} set={set} />;
    default:
      return <PropertyFields condition={condition} set={set} />;
  }
}

function OtherIssueFields({ condition: { issue_id = '', state = 'done' }, set }: Props): ReactNode {
  const isId = issue_id.length === 36;
  const saved = useGet('/api/issues/{issue}', { path: { issue: issue_id } }, { enabled: isId }).data;
  return (
    <>
      <Field label={t.issue} hint={t.otherIssueHint}>
        <Input
          required
          value={saved?.identifier ?? issue_id}
          onChange={({ target }) => set({ issue_id: target.value })}
        />
      </Field>
      <Field label={t.reaches}>
        <Select value={state} onChange={({ target }) => set({ state: target.value as Condition['state'] })}>
          {(['done', 'ended', 'in_review'] as const).map((one) => (
            <option key={one} value={one}>
              {t[`other_${one}`]}
            </option>
          ))}
        </Select>
      </Field>
    </>
  );
}

function PropertyFields({ condition: { property_id, value }, set }: Props): ReactNode {
  const properties = useGet('/api/properties', { query: { counted: false } }).data?.properties ?? [];
  const property = properties.find(({ id }) => id === property_id);
  return (
    <>
      <Field label={t.property}>
        <Picker
          label={t.property}
          options={properties.map(({ id, name }) => ({ value: id, label: name }))}
          value={property_id}
          onChange={(id) => set({ property_id: id, value: undefined })}
        />
      </Field>
      {property && (
        <Field label={t.value}>
          <ValueControl key={property.id} property={property} value={value} onChange={(next) => set({ value: next })} />
        </Field>
      )}
    </>
  );
}

interface ValueProps {
  property: Schemas['PropertyDto'];
  value: Condition['value'];
  onChange: (value: Condition['value']) => void;
}

function ValueControl({ property: { type, config }, value, onChange }: ValueProps): ReactNode {
  const people = useActorOptions(['member']);
  const choices = (config.options ?? []).map(({ id = '', name }): Option => ({ value: id, label: name }));
  const options = type.endsWith('actor') ? people : choices;
  if (type.startsWith('multi_'))
    return (
      <MultiPicker label={t.value} options={options} value={Array.isArray(value) ? value : []} onChange={onChange} />
    );
  if (type === 'select' || type === 'actor')
    return <Picker label={t.value} options={options} value={value as string | undefined} onChange={onChange} />;
  if (type === 'checkbox') {
    const answers = [
      { value: 'true', label: t.yes },
      { value: 'false', label: t.no },
    ];
    return (
      <Picker
        label={t.value}
        options={answers}
        value={String(value)}
        onChange={(answer) => onChange(answer === 'true')}
      />
    );
  }
  return (
    <Input
      required
      type={type}
      step="any"
      defaultValue={String(value ?? '')}
      onChange={({ target }) => onChange(type === 'number' ? target.valueAsNumber : target.value)}
    />
  );
}
