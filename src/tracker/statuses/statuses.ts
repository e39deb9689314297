import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { Workspace } from '../../access/workspaces/workspace.entity.js';
import { given } from '../../platform/collections.js';
import { Database } from '../../platform/database/database.js';
import { archivedAt, changeRow, lockRow, newRow } from '../../platform/database/rows.js';
import { whenTaken } from '../../platform/database/sql.js';
import { conflict, invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { draft } from '../../platform/events/event.js';
import { folded } from '../../platform/text.js';
import { wholeSeconds, withWholeSeconds, type Instant } from '../../platform/time.js';
import { isBuiltIn, STATUSES, type Status } from '../issues/issue.js';
import { CustomStatus } from './custom-status.entity.js';
import type { CreateStatusDto, StatusDto, StatusesDto, UpdateStatusDto } from './status.dto.js';

const BUILT_IN: Record<Status, { name: string; color: string; description: string }> = {
  backlog: { name: 'Backlog', color: '#94a3b8', description: 'Parked. Assigning it starts nothing.' },
  todo: { name: 'Todo', color: '#64748b', description: 'Ready to be worked on.' },
  in_progress: { name: 'In Progress', color: '#d97706', description: 'Being worked on.' },
  in_review: { name: 'In Review', color: '#7c3aed', description: 'Delivered, and waiting for a review.' },
  done: { name: 'Done', color: '#16a34a', description: 'Finished.' },
  blocked: { name: 'Blocked', color: '#dc2626', description: 'Stuck until someone steps in.' },
  cancelled: { name: 'Cancelled', color: '#78716c', description: 'Will not be done.' },
};

const NAME_TAKEN = 'The workspace already has a status with this name.';
const KEY_TAKEN = 'The workspace already has a status with this key.';

const statusView = ({ name_key: _key, ...status }: CustomStatus): StatusDto => ({
  ...withWholeSeconds(status),
  is_system: false,
  archived_at: wholeSeconds(status.archived_at),
});

const builtInId = (workspaceId: string, key: Status): string =>
  hash('sha256', workspaceId + key).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');

/** Built-in statuses are not stored. */
const builtInView = (workspace_id: string, key: Status, since: Instant): StatusDto =>
  withWholeSeconds({
    id: builtInId(workspace_id, key),
    workspace_id,
    key,
    category: key,
    ...BUILT_IN[key],
    is_system: true,
    position: 0,
    archived_at: null,
    created_at: since,
    updated_at: since,
  });

@Injectable()
export class Statuses {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
  ) {}

  async list({ workspaceId }: Actor, includeArchived = false): Promise<StatusesDto> {
    const [workspace, custom] = await Promise.all([
      this.db.manager.findOneByOrFail(Workspace, { id: workspaceId }),
      this.db.manager.find(CustomStatus, {
        where: { workspace_id: workspaceId },
        order: { position: 'ASC', id: 'ASC' },
      }),
    ]);
    const shown = custom.filter((status) => includeArchived || !status.archived_at).map(statusView);
    const statuses = STATUSES.flatMap((key) => [
      builtInView(workspaceId, key, workspace.created_at),
      ...shown.filter((status) => status.category === key),
    ]);
    return { statuses, categories: [...STATUSES], total: statuses.length };
  }

  create(
    actor: Actor,
    { name, category, color, description = '', key = keyFor(name) }: CreateStatusDto,
  ): Promise<StatusDto> {
    if (isBuiltIn(key)) throw conflict(KEY_TAKEN);
    return this.commands.runAndRecord(actor, async (tx) => {
      const position = 1 + (await tx.manager.countBy(CustomStatus, { workspace_id: actor.workspaceId, category }));
      const fields = { key, ...named(name), category, color: color ?? BUILT_IN[category].color, description, position };
      const status = await newRow(tx, CustomStatus, actor.workspaceId, { ...fields, archived_at: null })
        .catch(whenTaken('status_key', KEY_TAKEN))
        .catch(whenTaken('status_name', NAME_TAKEN));
      return [statusView(status), draft(authorOf(actor), 'issue_status:created', status.id, {})];
    });
  }

  update(actor: Actor, id: string, input: UpdateStatusDto): Promise<StatusDto> {
    if (STATUSES.some((key) => builtInId(actor.workspaceId, key) === id))
      throw invalid('A built-in status cannot be changed.');
    return this.commands.runAndRecord(actor, async (tx) => {
      const status = await lockRow(tx, CustomStatus, actor.workspaceId, id, 'status');
      const changes = {
        ...given(input, ['color', 'description', 'position']),
        ...(input.name && named(input.name)),
        archived_at: await archivedAt(tx, status, input.archived),
      };
      const changed = await changeRow(tx, CustomStatus, status, changes).catch(whenTaken('status_name', NAME_TAKEN));
      return [statusView(changed), draft(authorOf(actor), 'issue_status:updated', id, { fields: Object.keys(input) })];
    });
  }
}

function named(name: string): Pick<CustomStatus, 'name' | 'name_key'> {
  if (Object.values(BUILT_IN).some((status) => folded(status.name) === folded(name))) throw conflict(NAME_TAKEN);
  return { name, name_key: folded(name) };
}

function keyFor(name: string): string {
  const key = folded(name)
    .match(/[a-z0-9]+/g)
    ?.join('_')
    .slice(0, 32);
  if (!key) throw invalid('key is required when the name has no Latin letters or digits.');
  return key;
}
