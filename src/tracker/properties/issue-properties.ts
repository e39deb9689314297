import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { found, invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { lockIssue } from '../issues/issue-queries.js';
import { withEntry } from '../metadata/metadata.js';
import { checkedValue, memberIdsIn } from './property-values.js';
import type { IssuePropertiesDto } from './property.dto.js';
import type { Property } from './property.entity.js';

@Injectable()
export class IssueProperties {
  constructor(
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {}

  /** `undefined` clears the value. */
  set(actor: Actor, reference: string, id: string, value: unknown): Promise<IssuePropertiesDto> {
    return this.commands.run(actor, async (tx) => {
      // The shared lock keeps the chosen option from being dropped meanwhile.
      const [row, issue] = await Promise.all([
        tx.row<Property>(
          sql`SELECT * FROM properties WHERE id = ${id} AND workspace_id = ${actor.workspaceId} FOR SHARE`,
        ),
        lockIssue(tx, actor, reference),
      ]);
      const property = found(row, 'property');
      const properties = withEntry(
        issue.properties,
        id,
        value === undefined ? undefined : await accepted(tx, property, value),
      );
      if (isDeepStrictEqual(properties, issue.properties)) return { properties, issue_revision: issue.revision };
      await this.events.append(tx, [draft(authorOf(actor), 'issue_properties:changed', issue.id, { properties })]);
      return { properties, issue_revision: issue.revision + 1 };
    });
  }
}

async function accepted(tx: Tx, property: Property, given: unknown): Promise<unknown> {
  if (property.archived_at) throw invalid(`The property ${property.name} is archived.`);
  const value = checkedValue(property, given);
  const ids = memberIdsIn(property, value);
  const members = await tx.rows(
    sql`SELECT FROM members WHERE workspace_id = ${property.workspace_id} AND user_id = ANY(${ids}::uuid[])`,
  );
  if (members.length < ids.length)
    throw invalid(`The value of ${property.name} names someone who is not a member of this workspace.`);
  return value;
}
