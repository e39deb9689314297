import { Injectable } from '@nestjs/common';
import { isAdmin, authorOf, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import type { Tx } from '../../platform/database/tx.js';
import { forbidden, found } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import type { UpdateRuntimeDto } from './runtime.dto.js';
import { Runtime } from './runtime.entity.js';

export async function lockManagedRuntime(tx: Tx, actor: Actor, id: string): Promise<Runtime> {
  const where = { id, workspace_id: actor.workspaceId };
  const runtime = found(await tx.manager.findOne(Runtime, { where, lock: { mode: 'pessimistic_write' } }), 'runtime');
  if (runtime.owner_id !== actor.userId && !isAdmin(actor))
    throw forbidden("Only the runtime's owner or an admin may change it.");
  return runtime;
}

@Injectable()
export class Runtimes {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {}

  list(actor: Actor, onlyOwn: boolean): Promise<Runtime[]> {
    const where = { workspace_id: actor.workspaceId, ...(onlyOwn && { owner_id: actor.userId }) };
    return this.db.manager.find(Runtime, { where, order: { id: 'ASC' } });
  }

  update(actor: Actor, id: string, { visibility, custom_name, apply_to_machine }: UpdateRuntimeDto): Promise<Runtime> {
    return this.commands.run(actor, async (tx) => {
      const runtime = await lockManagedRuntime(tx, actor, id);
      if (runtime.owner_id !== actor.userId && visibility && visibility !== runtime.visibility) {
        throw forbidden("Only the runtime's owner may change who can use it.");
      }
      if (custom_name !== undefined) {
        const { workspace_id, owner_id, daemon_id } = runtime;
        const target = apply_to_machine ? { workspace_id, owner_id, daemon_id } : { id };
        await tx.manager.update(Runtime, target, { custom_name: custom_name.trim() || null });
      }
      await tx.manager.update(Runtime, id, { ...(visibility && { visibility }), updated_at: await tx.now() });
      await this.events.append(tx, [draft(authorOf(actor), 'runtime:updated', id, { visibility, custom_name })]);
      return tx.manager.findOneByOrFail(Runtime, { id });
    });
  }
}
