import type { Api } from '../api/api.js';
import { Directory } from '../api/directory.js';
import { optionsOf, type Property } from '../api/types.js';
import { table } from './table.js';

export const propertyTable = (properties: Property[]): string =>
  table(properties, {
    ID: (property) => property.id,
    NAME: (property) => property.name,
    TYPE: (property) => property.type,
    OPTIONS: (property) =>
      optionsOf(property)
        .map(({ name }) => name)
        .join(', '),
    USED: (property) => property.usage_count,
    ARCHIVED: (property) => (property.archived ? 'yes' : ''),
  });

interface ValueRow {
  property_id: string;
  name: string;
  type: string;
  value: unknown;
  display: string;
  archived?: true;
}

/** An issue's values, each beside its property and with ids turned into names. */
export async function valueRows(
  api: Api,
  properties: Property[],
  values: Record<string, unknown>,
): Promise<ValueRow[]> {
  const used = properties.filter(({ id }) => id in values);
  const directory = used.some(({ type }) => type.endsWith('actor')) ? await Directory.load(api) : undefined;
  return used.map((property) => {
    const { id, name, type, archived } = property;
    const show = (item: string): string =>
      directory && type.endsWith('actor')
        ? directory.nameOf(item.replace(/^\w+:/, ''))
        : (optionsOf(property).find((option) => option.id === item)?.name ?? item);
    const display = [values[id]]
      .flat()
      .map((item) => show(String(item)))
      .join(', ');
    return { property_id: id, name, type, value: values[id], display, ...(archived && { archived }) };
  });
}

export const valueTable = (rows: ValueRow[]): string =>
  table(rows, { NAME: (row) => row.name, VALUE: (row) => row.display, TYPE: (row) => row.type });
