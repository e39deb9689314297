import { Injectable } from '@nestjs/common';
import { Signals } from '../../platform/database/signals.js';
import { sql } from '../../platform/database/sql.js';
import { forbidden, found } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { byMember, draft, INSTANCE } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { lockRelay } from '../../platform/events/outbox.js';
import { Projectors } from '../../platform/events/projectors.js';
import { purgeWorkspace } from '../../platform/events/purge.js';
import type { Actor } from '../auth/caller.js';
import { Membership } from '../members/membership.entity.js';

@Injectable()
export class DeleteWorkspace {
  constructor(
    private readonly commands: Commands,
    private readonly events: EventStore,
    private readonly projectors: Projectors,
    private readonly signals: Signals,
  ) {}

  /** What an area keeps outside Postgres, it discards in a step of `workspace:deleted`. */
  async execute(actor: Actor): Promise<void> {
    const { workspaceId: id, userId } = actor;
    if (actor.role !== 'owner') throw forbidden('Only an owner may delete the workspace.');
    await this.commands.run(actor, async (tx) => {
      lockRelay(tx, id);
      // This lock keeps out new rows that refer to the workspace.
      const { slug } = found(
        await tx.row<{ slug: string }>(sql`SELECT slug FROM workspaces WHERE id = ${id} FOR UPDATE`),
        'workspace',
      );
      const members = await tx.manager.findBy(Membership, { workspace_id: id });
      await this.events.append(tx, [
        draft(byMember(INSTANCE, userId), 'workspace:deleted', id, { workspace_id: id, slug }),
      ]);
      await purgeWorkspace(tx, id, this.projectors.tables);
      tx.send(sql`DELETE FROM workspaces WHERE id = ${id}`);
      tx.afterCommit(() => members.forEach(({ user_id }) => this.signals.send('workspaces_changed', user_id)));
    });
  }
}
