import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { Membership } from '../../access/members/membership.entity.js';
import { given } from '../../platform/collections.js';
import { Database } from '../../platform/database/database.js';
import { changeRow, findRow, lockRow, newRow } from '../../platform/database/rows.js';
import { Signals } from '../../platform/database/signals.js';
import { whenTaken } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { Commands } from '../../platform/events/commands.js';
import { draft, type Draft } from '../../platform/events/event.js';
import { withWholeSeconds } from '../../platform/time.js';
import { RuntimeRemoval } from '../runtimes/runtime-removal.js';
import { Runtime } from '../runtimes/runtime.entity.js';
import type {
  CreateRuntimeProfileDto,
  RuntimeProfileDto,
  RuntimeProfilesDto,
  UpdateRuntimeProfileDto,
} from './runtime-profile.dto.js';
import { RuntimeProfile } from './runtime-profile.entity.js';

const NOUN = 'runtime profile';
const nameTaken = whenTaken('runtime_profile_name', 'The workspace already has a runtime profile with this name.');

const view = (profile: RuntimeProfile): RuntimeProfileDto => ({
  ...withWholeSeconds(profile),
  visibility: 'workspace',
});

@Injectable()
export class RuntimeProfiles {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly signals: Signals,
    private readonly removal: RuntimeRemoval,
  ) {}

  async list({ workspaceId: workspace_id }: Actor, filter: { enabled?: true } = {}): Promise<RuntimeProfilesDto> {
    const profiles = await this.db.manager.find(RuntimeProfile, {
      where: { workspace_id, ...filter },
      order: { id: 'ASC' },
    });
    return { workspace_id, runtime_profiles: profiles.map(view) };
  }

  async get(actor: Actor, id: string): Promise<RuntimeProfileDto> {
    return view(await findRow(this.db.manager, RuntimeProfile, actor.workspaceId, id, NOUN));
  }

  create(actor: Actor, input: CreateRuntimeProfileDto): Promise<RuntimeProfileDto> {
    return this.commands.runAndRecord(actor, async (tx) => {
      const fields = { description: null, fixed_args: [], enabled: true, ...input, created_by: actor.userId };
      const profile = await newRow(tx, RuntimeProfile, actor.workspaceId, fields).catch(nameTaken);
      return [view(profile), await this.announce(tx, actor, 'created', profile.id)];
    });
  }

  update(actor: Actor, id: string, input: UpdateRuntimeProfileDto): Promise<RuntimeProfileDto> {
    const changes = given(input, ['display_name', 'command_name', 'description', 'fixed_args', 'enabled']);
    return this.commands.runAndRecord(actor, async (tx) => {
      const profile = await changeRow(
        tx,
        RuntimeProfile,
        await lockRow(tx, RuntimeProfile, actor.workspaceId, id, NOUN),
        changes,
      ).catch(nameTaken);
      return [view(profile), await this.announce(tx, actor, 'updated', id)];
    });
  }

  /** Its runtimes go with it, which is refused while an agent uses one. */
  remove(actor: Actor, id: string): Promise<void> {
    return this.commands.runAndRecord(actor, async (tx) => {
      await lockRow(tx, RuntimeProfile, actor.workspaceId, id, NOUN);
      for (const runtime of await tx.manager.findBy(Runtime, { workspace_id: actor.workspaceId, profile_id: id })) {
        await this.removal.removeIn(tx, actor, runtime.id, []);
      }
      await tx.manager.delete(RuntimeProfile, id);
      return [undefined, await this.announce(tx, actor, 'deleted', id)];
    });
  }

  /** Tells the daemons of every member. */
  private async announce(tx: Tx, actor: Actor, change: 'created' | 'updated' | 'deleted', id: string): Promise<Draft> {
    const members = await tx.manager.findBy(Membership, { workspace_id: actor.workspaceId });
    tx.afterCommit(() =>
      members.forEach(({ user_id }) => this.signals.send('profiles_changed', `${user_id}/${actor.workspaceId}`)),
    );
    return draft(authorOf(actor), `runtime_profile:${change}`, id, {});
  }
}
