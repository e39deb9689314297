import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { given, unique } from '../../platform/collections.js';
import { Database } from '../../platform/database/database.js';
import { archivedAt, changeRow, lockRow, newRow } from '../../platform/database/rows.js';
import { sql, whenTaken, type Queryable, type Sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { conflict, found, invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { draft } from '../../platform/events/event.js';
import { newId } from '../../platform/ids.js';
import { folded } from '../../platform/text.js';
import { wholeSeconds, withWholeSeconds } from '../../platform/time.js';
import type {
  ListPropertiesDto,
  CreatePropertyDto,
  OptionDto,
  PropertiesDto,
  PropertyDto,
  UpdatePropertyDto,
} from './property.dto.js';
import { Property, type Option, type PropertyType } from './property.entity.js';

const MAX_ACTIVE = 20;
const MAX_OPTIONS = 50;
const GREY = '#6b7280';

const nameTaken = whenTaken('property_name', 'The workspace already has a property with this name.');

const hasValue = (id: Sql): Sql => sql`i.properties <> '{}' AND i.properties ? ${id}::text`;

export async function readProperties(db: Queryable, condition: Sql, counted = true): Promise<PropertyDto[]> {
  const uses = sql`, (SELECT count(*) FROM issues i WHERE ${hasValue(sql`p.id`)}) AS usage_count`;
  const properties = await db.rows<Property & { usage_count?: number }>(sql`
    SELECT p.* ${counted ? uses : sql``} FROM properties p WHERE ${condition} ORDER BY p.position, p.id`);
  return properties.map(({ name_key: _key, options, ...property }) => ({
    ...withWholeSeconds(property),
    config: options.length > 0 ? { options } : {},
    archived: property.archived_at !== null,
    archived_at: wholeSeconds(property.archived_at),
  }));
}

const readProperty = async (db: Queryable, { workspaceId }: Actor, id: string): Promise<PropertyDto> =>
  found((await readProperties(db, sql`p.id = ${id} AND p.workspace_id = ${workspaceId}`))[0], 'property');

/** The typed fields that a workspace defines for its issues. */
@Injectable()
export class Properties {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
  ) {}

  async list({ workspaceId }: Actor, { include_archived = false, counted }: ListPropertiesDto): Promise<PropertiesDto> {
    const properties = await readProperties(
      this.db,
      sql`p.workspace_id = ${workspaceId} AND (${include_archived} OR p.archived_at IS NULL)`,
      counted,
    );
    return { properties, total: properties.length };
  }

  get(actor: Actor, id: string): Promise<PropertyDto> {
    return readProperty(this.db, actor, id);
  }

  create(actor: Actor, { name, type, description = '', icon = '', config }: CreatePropertyDto): Promise<PropertyDto> {
    const fields = {
      name,
      name_key: folded(name),
      type,
      description,
      icon,
      options: optionsFor(type, config?.options),
    };
    return this.commands.runAndRecord(actor, async (tx) => {
      await checkRoom(tx, actor);
      const position = 1 + (await tx.manager.countBy(Property, { workspace_id: actor.workspaceId }));
      const { id } = await newRow(tx, Property, actor.workspaceId, { ...fields, position, archived_at: null }).catch(
        nameTaken,
      );
      return [await readProperty(tx, actor, id), draft(authorOf(actor), 'property:created', id, {})];
    });
  }

  update(actor: Actor, id: string, input: UpdatePropertyDto): Promise<PropertyDto> {
    return this.commands.runAndRecord(actor, async (tx) => {
      const property = await lockRow(tx, Property, actor.workspaceId, id, 'property');
      const changes: Partial<Property> = given(input, ['name', 'description', 'icon']);
      if (input.name) changes.name_key = folded(input.name);
      if (input.config) {
        changes.options = optionsFor(property.type, input.config.options);
        await checkUnused(tx, property, changes.options);
      }
      if (input.archived === false && property.archived_at) await checkRoom(tx, actor);
      changes.archived_at = await archivedAt(tx, property, input.archived);
      await changeRow(tx, Property, property, changes).catch(nameTaken);
      return [
        await readProperty(tx, actor, id),
        draft(authorOf(actor), 'property:updated', id, { fields: Object.keys(input) }),
      ];
    });
  }
}

function optionsFor(type: PropertyType, wanted: OptionDto[] = []): Option[] {
  if (!type.endsWith('select')) {
    if (wanted.length > 0) throw invalid(`A property of type ${type} has no options.`);
    return [];
  }
  if (wanted.length === 0 || wanted.length > MAX_OPTIONS)
    throw invalid(`A property of type ${type} needs 1 to ${MAX_OPTIONS} options.`);
  const options = wanted.map(({ id = newId(), name, color = GREY }) => ({ id, name, color }));
  if (unique(options.flatMap(({ id, name }) => [id, folded(name)])).length < 2 * options.length)
    throw invalid('Two options have the same name or id.');
  return options;
}

async function checkRoom(tx: Tx, { workspaceId }: Actor): Promise<void> {
  await tx.rows(sql`SELECT pg_advisory_xact_lock(hashtextextended(${workspaceId}, 7))`);
  if ((await tx.manager.countBy(Property, { workspace_id: workspaceId, archived_at: IsNull() })) >= MAX_ACTIVE)
    throw invalid(`A workspace can have at most ${MAX_ACTIVE} active properties. Archive one first.`);
}

/** Dropping an option that issues hold would lose their values. */
async function checkUnused(tx: Tx, property: Property, kept: Option[]): Promise<void> {
  for (const option of property.options.filter(({ id }) => !kept.some((other) => other.id === id))) {
    const { count } = await tx.one<{ count: number }>(sql`
      SELECT count(*) FROM issues i WHERE ${hasValue(sql`${property.id}`)} AND i.properties -> ${property.id}::text ? ${option.id}`);
    if (count > 0) throw conflict(`The option ${option.name} is set on ${count} of the issues. Change those first.`);
  }
}
