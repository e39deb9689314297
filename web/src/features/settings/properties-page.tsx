import { useState, type ReactNode } from 'react';
import { api, PROPERTY_TYPES, reload, useAction, useGet, useSession, type Schemas } from '@/api';
import { Badge, common, Field, FormDialog, Input, Select, type FormValues } from '@/ui';
import { Summary } from '@/ui/parts';
import { RowMenu } from '@/ui/row-menu';
import { RowsField } from '@/ui/rows-field';
import { t } from './field-texts';
import { ListSection } from './list-section';
import { colourAt } from './name-and-colour';

const ROUTE = '/api/properties';

type Property = Schemas['PropertyDto'];

export default function PropertiesPage(): ReactNode {
  const { isAdmin } = useSession();
  const properties = useGet(
    ROUTE,
    { query: { include_archived: true } },
    { staleTime: 0, select: (answer) => answer.properties },
  );
  const toggle = useAction(
    ({ id, archived }: Property) => api.patch(`${ROUTE}/{id}`, { path: { id }, body: { archived: !archived } }),
    {
      reload: [ROUTE],
    },
  );
  return (
    <ListSection
      title={t.properties}
      description={t.propertiesHint}
      query={properties}
      empty={t.noProperties}
      add={isAdmin && t.newProperty}
      dialog={(property, close) => <PropertyDialog property={property} onClose={close} />}
    >
      {(property, edit) => (
        <>
          <Summary
            name={property.name}
            about={property.description || property.config.options?.map(({ name }) => name).join(', ')}
          />
          <Badge>{property.archived ? t.archived : t[property.type]}</Badge>
          <span className="min-w-16 text-right text-muted max-md:hidden">
            {t.issueCount(property.usage_count ?? 0)}
          </span>
          {isAdmin && (
            <RowMenu
              name={property.name}
              onEdit={edit}
              archiving={{ isArchived: property.archived, set: () => toggle.mutate(property) }}
            />
          )}
        </>
      )}
    </ListSection>
  );
}

function PropertyDialog({ property, onClose }: { property?: Property; onClose: () => void }): ReactNode {
  const [type, setType] = useState(property?.type ?? 'text');
  const [options, setOptions] = useState(property?.config.options ?? [{ name: '', color: colourAt(0) }]);
  const hasOptions = type === 'select' || type === 'multi_select';
  async function save({ text }: FormValues): Promise<void> {
    const body = { name: text('name'), description: text('description'), config: hasOptions ? { options } : undefined };
    if (property) await api.patch(`${ROUTE}/{id}`, { path: { id: property.id }, body });
    else await api.post(ROUTE, { body: { ...body, type } });
    await reload(ROUTE);
  }
  return (
    <FormDialog title={property?.name ?? t.newProperty} size="sm" onSubmit={save} onClose={onClose}>
      <Field label={common.name}>
        <Input name="name" required maxLength={32} defaultValue={property?.name} />
      </Field>
      <Field label={common.description}>
        <Input name="description" maxLength={500} defaultValue={property?.description} />
      </Field>
      <Field label={t.type} hint={t.fixed}>
        <Select
          disabled={Boolean(property)}
          value={type}
          onChange={(event) => setType(event.target.value as Property['type'])}
        >
          {PROPERTY_TYPES.map((one) => (
            <option key={one} value={one}>
              {t[one]}
            </option>
          ))}
        </Select>
      </Field>
      {hasOptions && (
        <RowsField
          label={t.options}
          rows={options}
          onChange={setOptions}
          blank={{ name: '', color: colourAt(options.length) }}
          addLabel={t.addOption}
        >
          {({ name, color }, change, number) => (
            <>
              <Input
                aria-label={`${t.option} ${number}`}
                required
                maxLength={32}
                value={name}
                onChange={(event) => change({ name: event.target.value })}
              />
              <Input
                aria-label={`${t.colour} ${number}`}
                type="color"
                className="h-8 w-16"
                value={color || colourAt(7)}
                onChange={(event) => change({ color: event.target.value })}
              />
            </>
          )}
        </RowsField>
      )}
    </FormDialog>
  );
}
