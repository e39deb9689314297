import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { TOKEN_SCOPES, useGet, useSession, type Schemas } from '@/api';
import { Button, common, Dialog, Field, FormDialog, Input, Secret, Select } from '@/ui';
import { t } from './texts';

const LIFETIMES = [7, 30, 90, 365];

type Access = (typeof TOKEN_SCOPES)[number] | 'unlimited';

interface Props {
  /** A person's own, which may be unlimited or reach every workspace. */
  personal?: boolean;
  create: (settings: Schemas['CreateTokenDto']) => Promise<{ token: string }>;
}

/** The button, its form, and the one showing of the token. */
export function NewToken({ personal, create }: Props): ReactNode {
  const [asking, setAsking] = useState(false);
  const [secret, setSecret] = useState('');
  return (
    <>
      <Button icon={Plus} variant={personal ? 'primary' : 'secondary'} onClick={() => setAsking(true)}>
        {t.newToken}
      </Button>
      {asking && (
        <TokenForm
          personal={personal}
          onClose={() => setAsking(false)}
          save={async (settings) => setSecret((await create(settings)).token)}
        />
      )}
      {secret && !asking && (
        <Dialog sticky title={t.made} onClose={() => setSecret('')}>
          <Secret value={secret} />
          <Button variant="primary" className="self-end" onClick={() => setSecret('')}>
            {t.done}
          </Button>
        </Dialog>
      )}
    </>
  );
}

interface FormProps extends Pick<Props, 'personal'> {
  save: (settings: Schemas['CreateTokenDto']) => Promise<void>;
  onClose: () => void;
}

function TokenForm({ personal, save, onClose }: FormProps): ReactNode {
  const [access, setAccess] = useState<Access>(personal ? 'read' : 'write');
  const { workspace } = useSession();
  const workspaces = useGet('/api/workspaces').data ?? [workspace];
  const choices: Access[] = personal ? [...TOKEN_SCOPES, 'unlimited'] : [...TOKEN_SCOPES];
  return (
    <FormDialog
      title={t.newToken}
      size="sm"
      submitLabel={common.create}
      onClose={onClose}
      onSubmit={({ text }) =>
        save({
          name: text('name'),
          scopes: access === 'unlimited' ? undefined : [access],
          workspace_id: text('workspace') || undefined,
          expires_in_days: Number(text('days')),
        })
      }
    >
      <Field label={common.name}>
        <Input name="name" required />
      </Field>
      <Field label={t.access} hint={t[`about_${access}`]}>
        <Select value={access} onChange={(event) => setAccess(event.target.value as Access)}>
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {t[`scope_${choice}`]}
            </option>
          ))}
        </Select>
      </Field>
      {personal && access !== 'unlimited' && (
        <Field label={t.workspace}>
          <Select name="workspace" defaultValue={workspace.id}>
            {workspaces.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            <option value="">{t.allWorkspaces}</option>
          </Select>
        </Field>
      )}
      {access !== 'unlimited' && (
        <Field label={t.expires}>
          <Select name="days" defaultValue={90}>
            {LIFETIMES.map((days) => (
              <option key={days} value={days}>
                {t.inDays(days)}
              </option>
            ))}
            <option value={0}>{t.never}</option>
          </Select>
        </Field>
      )}
    </FormDialog>
  );
}
