import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useGet, type Issue } from '@/api';
import { useDebounced } from '@/lib/hooks';
import { common, Picker, type Option } from '@/ui';
import { t } from '../texts';

const optionOf = ({ id, identifier, title }: Issue): Option => ({ value: id, label: identifier, hint: title });

export function ParentPicker({ issue, onChange }: { issue: Issue; onChange: (id: string | null) => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const [q, parentId] = [useDebounced(typed, 120), issue.parent_issue_id ?? ''];
  const parent = useGet('/api/issues/{issue}', { path: { issue: parentId } }, { enabled: parentId !== '' }).data;
  const found = useGet(
    '/api/issues/search',
    { query: { q, limit: 12, include_closed: true } },
    { enabled: q !== '', staleTime: 0, placeholderData: keepPreviousData },
  ).data;
  const options = typed
    ? (found?.issues ?? []).filter(({ id }) => id !== issue.id).map(optionOf)
    : [{ value: '', label: common.none, hint: t.findParent }, ...(parent ? [optionOf(parent)] : [])];
  return (
    <Picker
      look="ghost"
      label={t.parent}
      options={options}
      value={parentId}
      onSearch={setTyped}
      onChange={(id) => onChange(id || null)}
    />
  );
}
