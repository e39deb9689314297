import { Plus, Trash2, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api, reload, useAction, useGet, useSession, type Schemas } from '@/api';
import {
  Button,
  Card,
  common,
  confirm,
  Empty,
  Field,
  FormDialog,
  IconButton,
  Input,
  Loaded,
  Notice,
  roleName,
  RoleOptions,
  Section,
  Select,
  Table,
} from '@/ui';
import { t } from './settings-texts';

const ROUTE = '/api/workspaces/{workspaceId}/group-mappings';

type Mapping = Schemas['GroupMappingDto'];

export function GroupMappings({ suggestions }: { suggestions: string[] }): ReactNode {
  const path = { workspaceId: useSession().workspace.id };
  const [answer, [isAdding, setAdding]] = [useGet(ROUTE, { path }, { staleTime: 0 }), useState(false)];
  const save = async (group: string, role: string): Promise<void> => {
    await api.post(ROUTE, { path, body: { group, role: role as Mapping['role'] } });
    await reload(ROUTE);
  };
  const change = useAction(({ group, role }: { group: string; role: string }) => save(group, role), {
    done: common.saved,
  });
  const remove = ({ id, group }: Mapping): void =>
    confirm({
      title: t.unmap(group),
      description: t.unmapHint,
      action: common.remove,
      run: () => api.delete(`${ROUTE}/{id}`, { path: { ...path, id } }).then(() => reload(ROUTE)),
    });
  const roleOf = ({ group, role }: Mapping): ReactNode =>
    answer.data?.may_set ? (
      <Select
        aria-label={t.roleOf(group)}
        className="max-w-28 min-w-24"
        value={role}
        onChange={(event) => change.mutate({ group, role: event.target.value })}
      >
        <RoleOptions />
      </Select>
    ) : (
      roleName(role)
    );
  const add = answer.data?.may_set && (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {t.map}
    </Button>
  );
  const empty = (
    <Card>
      <Empty icon={Users} title={t.noMappings} />
    </Card>
  );
  return (
    <Section title={t.groups} description={t.groupsHint} actions={add}>
      <Loaded query={answer} isEmpty={({ mappings }) => mappings.length === 0} empty={empty}>
        {({ mappings }) => (
          <Table
            label={t.groups}
            rows={mappings}
            columns={[
              { header: t.group, className: 'font-medium wrap-anywhere', cell: ({ group }) => group },
              { header: t.role, cell: roleOf },
              { header: t.seen, align: 'right', secondary: true, cell: ({ people }) => people },
              {
                cell: (mapping) => (
                  <IconButton icon={Trash2} label={t.unmap(mapping.group)} onClick={() => remove(mapping)} />
                ),
              },
            ]}
          />
        )}
      </Loaded>
      {answer.data?.may_set === false && <Notice>{t.administratorsOnly}</Notice>}
      {isAdding && (
        <FormDialog
          title={t.map}
          size="sm"
          submitLabel={common.add}
          onClose={() => setAdding(false)}
          onSubmit={({ text }) => save(text('group'), text('role'))}
        >
          <Field label={t.group} hint={t.groupHint}>
            <Input name="group" required maxLength={500} list="own-groups" />
          </Field>
          <datalist id="own-groups">
            {suggestions.map((group) => (
              <option key={group}>{group}</option>
            ))}
          </datalist>
          <Field label={t.role}>
            <Select name="role">
              <RoleOptions />
            </Select>
          </Field>
        </FormDialog>
      )}
    </Section>
  );
}
