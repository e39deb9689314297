import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { jsonb, sql } from '../../platform/database/sql.js';
import { Commands } from '../../platform/events/commands.js';
import { draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import type { GroupSettings, PreferencesDto } from './inbox.dto.js';

/** Which groups of inbox items a member has muted in a workspace. */
@Injectable()
export class Preferences {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    events: EventStore,
  ) {
    events.addStep('member:removed', async (tx, { workspace_id, payload }) => {
      tx.send(
        sql`DELETE FROM notification_preferences WHERE workspace_id = ${workspace_id} AND user_id = ${payload.user_id}`,
      );
    });
  }

  async get({ workspaceId, userId }: Actor): Promise<PreferencesDto> {
    const stored = await this.db.lookups.row<PreferencesDto>(sql`
      SELECT workspace_id, preferences FROM notification_preferences WHERE workspace_id = ${workspaceId} AND user_id = ${userId}`);
    return stored ?? { workspace_id: workspaceId, preferences: {} };
  }

  save(actor: Actor, preferences: GroupSettings, { merge }: { merge: boolean }): Promise<PreferencesDto> {
    return this.commands.runAndRecord(actor, async (tx) => {
      const saved = await tx.one<PreferencesDto>(sql`
        INSERT INTO notification_preferences AS p VALUES (${actor.workspaceId}, ${actor.userId}, ${jsonb(preferences)})
        ON CONFLICT (workspace_id, user_id) DO UPDATE
          SET preferences = CASE WHEN ${merge} THEN p.preferences ELSE '{}' END || excluded.preferences
        RETURNING workspace_id, preferences`);
      return [
        saved,
        draft(authorOf(actor), 'notification_preferences:updated', actor.userId, { preferences: saved.preferences }),
      ];
    });
  }
}
