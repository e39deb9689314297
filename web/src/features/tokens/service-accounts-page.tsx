import { Pencil, Plug, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api, reload, useGet, type Schemas } from '@/api';
import {
  Badge,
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
  roleName,
  RoleOptions,
  Section,
  Select,
} from '@/ui';
import { NewToken } from './new-token';
import { t } from './texts';
import { TokenTable } from './token-table';

type Account = Schemas['ServiceAccountDto'];

async function reloading<T>(write: Promise<T>): Promise<T> {
  const result = await write;
  await reload('/api/service-accounts');
  return result;
}

export default function ServiceAccountsPage(): ReactNode {
  const accounts = useGet('/api/service-accounts');
  const [editing, setEditing] = useState<Partial<Account>>();
  const add = (
    <Button icon={Plus} variant="primary" onClick={() => setEditing({})}>
      {t.newAccount}
    </Button>
  );
  return (
    <Section title={t.accounts} description={t.accountsIntro} actions={add}>
      <Loaded query={accounts} empty={<Empty icon={Plug} title={t.noAccounts} />}>
        {(rows) =>
          rows.map((account) => <AccountCard key={account.id} account={account} onEdit={() => setEditing(account)} />)
        }
      </Loaded>
      {editing && <AccountForm account={editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}

function AccountCard({ account, onEdit }: { account: Account; onEdit: () => void }): ReactNode {
  const { id, name, description, role } = account;
  const tokens = useGet('/api/service-accounts/{id}/tokens', { path: { id } });
  const create = async (body: Schemas['TokenSettingsDto']): Promise<{ token: string }> => {
    const made = await api.post('/api/service-accounts/{id}/tokens', { path: { id }, body });
    await tokens.refetch();
    return made;
  };
  const revoke = async (tokenId: string): Promise<void> => {
    await api.delete('/api/service-accounts/{id}/tokens/{tokenId}', { path: { id, tokenId } });
    await tokens.refetch();
  };
  const remove = (): void =>
    confirm({
      title: t.deleteOne(name),
      description: t.deleteWarning,
      action: common.delete,
      run: () => reloading(api.delete('/api/service-accounts/{id}', { path: { id } })),
    });
  return (
    <Card role="group" aria-label={name} className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-48 flex-1 wrap-anywhere">
          <h3 className="flex items-center gap-2 font-semibold">
            {name} <Badge>{roleName(role)}</Badge>
          </h3>
          <p className="text-muted">{description}</p>
        </div>
        <div className="flex gap-2">
          <NewToken create={create} />
          <IconButton icon={Pencil} label={t.editOne(name)} onClick={onEdit} />
          <IconButton icon={Trash2} label={t.deleteOne(name)} onClick={remove} />
        </div>
      </div>
      <Loaded query={tokens} empty={<p className="text-muted">{t.noTokens}</p>}>
        {(rows) => <TokenTable label={t.tokens} tokens={rows} revoke={revoke} />}
      </Loaded>
    </Card>
  );
}

function AccountForm({ account, onClose }: { account: Partial<Account>; onClose: () => void }): ReactNode {
  const { id, name = '', description, role } = account;
  return (
    <FormDialog
      title={id ? t.editOne(name) : t.newAccount}
      size="sm"
      submitLabel={id ? common.save : common.create}
      onClose={onClose}
      onSubmit={({ text }) => {
        const body = { name: text('name'), description: text('description'), role: text('role') as 'admin' | 'member' };
        return reloading(
          id
            ? api.patch('/api/service-accounts/{id}', { path: { id }, body })
            : api.post('/api/service-accounts', { body }),
        );
      }}
    >
      <Field label={common.name}>
        <Input name="name" required maxLength={100} defaultValue={name} />
      </Field>
      <Field label={common.description}>
        <Input name="description" maxLength={2000} defaultValue={description} />
      </Field>
      <Field label={t.role}>
        <Select name="role" defaultValue={role}>
          <RoleOptions />
        </Select>
      </Field>
    </FormDialog>
  );
}
