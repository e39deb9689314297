import type { ReactNode } from 'react';
import { useGet } from '@/api';
import {
  Badge,
  Card,
  common,
  CopyField,
  Detail,
  Details,
  Loaded,
  Notice,
  RelativeTime,
  roleName,
  Section,
  Table,
} from '@/ui';
import { t } from './texts';

export default function ProvisioningPage(): ReactNode {
  const status = useGet('/api/provisioning');
  return (
    <Loaded query={status}>
      {({ enabled, scim_url, people, provisioned, last_change_at, deactivated }) => (
        <>
          <Section title={t.title} description={t.intro}>
            {!enabled && <Notice>{t.howToStart}</Notice>}
            <Card>
              <Details>
                <Detail label="SCIM">
                  <Badge tone={enabled ? 'success' : 'neutral'}>{enabled ? t.on : t.off}</Badge>
                </Detail>
                <Detail label={t.address}>
                  <CopyField text={new URL(scim_url, location.origin).href} />
                </Detail>
                <Detail label={t.provisioned}>{t.share(provisioned, people)}</Detail>
                <Detail label={t.lastChange}>
                  {last_change_at ? <RelativeTime time={last_change_at} /> : common.none}
                </Detail>
              </Details>
            </Card>
          </Section>
          <Section title={t.deactivated} description={deactivated.length > 0 ? t.deactivatedIntro : t.nobody}>
            {deactivated.length > 0 && (
              <Table
                label={t.deactivated}
                rows={deactivated}
                rowKey={({ user_id }) => user_id}
                columns={[
                  {
                    header: common.name,
                    className: 'wrap-anywhere',
                    cell: ({ name, email }) => (
                      <>
                        <div className="font-medium">{name}</div>
                        <div className="text-xs text-muted">{email}</div>
                      </>
                    ),
                  },
                  { header: t.role, cell: ({ role }) => roleName(role) },
                  { header: t.since, cell: ({ deactivated_at }) => <RelativeTime time={deactivated_at} /> },
                ]}
              />
            )}
          </Section>
        </>
      )}
    </Loaded>
  );
}
