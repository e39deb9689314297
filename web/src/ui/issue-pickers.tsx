import { Box, CircleUserRound, Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  statusName,
  useActors,
  useActorLookup,
  useLabels,
  useProjects,
  useStatuses,
  type Actor,
} from '@/api/directory';
import { PRIORITIES, type Issue, type Priority } from '@/api/types';
import { Avatar } from './avatar';
import { Dot } from './badge';
import { PriorityIcon, StatusGlyph } from './issue-icons';
import { MultiPicker, Picker, type Option, type PickerLook } from './picker';
import { t } from './texts';

/** With no `value`, nothing is marked: for several issues at once. */
type Props<Value> = PickerLook & { value?: Value; onChange: (value: Value) => void };

export type Assignee = Pick<Issue, 'assignee_type' | 'assignee_id'>;

export const priorityName = (priority: Priority): string => t[`priority_${priority}`];

export const priorityOptions = (): Option<Priority>[] =>
  PRIORITIES.map((value) => ({ value, label: priorityName(value), icon: <PriorityIcon priority={value} plain /> }));

export const useStatusOptions = (current?: string): Option[] =>
  useStatuses()
    .filter(({ key, archived_at }) => !archived_at || key === current)
    .map((status) => ({ value: status.key, label: statusName(status), icon: <StatusGlyph status={status} /> }));

const actorOption = (actor: Actor): Option => ({
  value: `${actor.type}:${actor.id}`,
  label: actor.name,
  icon: <Avatar actor={actor} size="sm" />,
  group: actor.type === 'member' ? t.people : actor.type === 'agent' ? t.agents : t.squads,
});

/** Each value is `<type>:<id>`. */
export const useActorOptions = (types: Actor['type'][] = ['member', 'agent', 'squad']): Option[] =>
  useActors()
    .filter(({ type, archived }) => !archived && types.includes(type))
    .map(actorOption);

export const useLabelOptions = (): Option[] =>
  useLabels().map(({ id, name, color }) => ({ value: id, label: name, icon: <Dot color={color} /> }));

export const useProjectOptions = (): Option[] =>
  useProjects().map(({ id, title }) => ({ value: id, label: title, icon: <Box className="text-muted" /> }));

export const StatusPicker = (props: Props<string>): ReactNode => (
  <Picker label={t.status} options={useStatusOptions(props.value)} {...props} />
);

export const PriorityPicker = (props: Props<Priority>): ReactNode => (
  <Picker label={t.priority} options={priorityOptions()} {...props} />
);

type AssigneeProps = Props<Assignee> & { label?: string; types?: Actor['type'][]; required?: boolean };

/** An issue can be the `value`, and what `onChange` gets can be the body of an update. */
export function AssigneePicker({ value, onChange, types, required, ...look }: AssigneeProps): ReactNode {
  const [options, actorOf] = [useActorOptions(types), useActorLookup()];
  const key = value?.assignee_id ? `${value.assignee_type}:${value.assignee_id}` : value && '';
  if (key && !options.some((option) => option.value === key))
    options.push(actorOption(actorOf(value?.assignee_type, value?.assignee_id)));
  if (!required) options.unshift({ value: '', label: t.unassigned, icon: <CircleUserRound className="text-muted" /> });
  const change = (picked: string): void => {
    const [type, id] = picked.split(':');
    onChange({ assignee_type: id ? (type as Assignee['assignee_type']) : null, assignee_id: id ?? null });
  };
  return <Picker label={t.assignee} options={options} value={key} onChange={change} {...look} />;
}

export function ProjectPicker({ value, onChange, ...look }: Props<string | null>): ReactNode {
  const options = [{ value: '', label: t.noProject, icon: <Box className="text-muted" /> }, ...useProjectOptions()];
  const change = (id: string): void => onChange(id || null);
  return <Picker label={t.project} options={options} value={value === null ? '' : value} onChange={change} {...look} />;
}

/** The value is the labels' ids. */
export function LabelPicker({ value = [], ...props }: Props<string[]>): ReactNode {
  const placeholder = (
    <>
      <Tag /> {t.labels}
    </>
  );
  return (
    <MultiPicker label={t.labels} options={useLabelOptions()} placeholder={placeholder} value={value} {...props} />
  );
}
