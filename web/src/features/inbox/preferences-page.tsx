import type { ReactNode } from 'react';
import { api, INBOX_GROUPS, useAction, useGet, type Schemas } from '@/api';
import { Card, Loaded, Section, Switch } from '@/ui';
import { t } from './texts';

const ROUTE = '/api/notification-preferences';
// Nothing here sends a system notification.
const GROUPS = INBOX_GROUPS.filter((group) => group !== 'system_notifications');

export default function PreferencesPage(): ReactNode {
  const query = useGet(ROUTE);
  const save = useAction(
    (preferences: Schemas['PreferencesDto']['preferences']) => api.patch(ROUTE, { body: { preferences } }),
    {
      reload: [ROUTE],
    },
  );
  return (
    <Section title={t.items} description={t.preferencesHint}>
      <Loaded query={query}>
        {({ preferences }) => (
          <Card className="space-y-4">
            {GROUPS.map((group) => (
              <Switch
                key={group}
                label={t[group]}
                hint={t[`${group}Hint`]}
                checked={{ ...preferences, ...(save.isPending && save.variables) }[group] !== 'muted'}
                onCheckedChange={(on) => save.mutate({ [group]: on ? 'all' : 'muted' })}
              />
            ))}
          </Card>
        )}
      </Loaded>
    </Section>
  );
}
