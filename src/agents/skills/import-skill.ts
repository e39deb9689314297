import { Injectable } from '@nestjs/common';
import type { Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { findRow } from '../../platform/database/rows.js';
import { sql } from '../../platform/database/sql.js';
import { conflict, forbidden, unprocessable } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { Outbound } from '../../platform/outbound/outbound.js';
import { readRepository } from './read-repository.js';
import type { SkillContent } from './skill-content.js';
import type { ImportResultDto, OnConflict, SkillDto } from './skill.dto.js';
import { Skill } from './skill.entity.js';
import { checkMayEdit, readSkillSummaries, Skills } from './skills.js';

const RENAME_TRIES = 50;

@Injectable()
export class ImportSkill {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly outbound: Outbound,
    private readonly skills: Skills,
  ) {}

  async fromUrl(actor: Actor, url: string, onConflict: OnConflict): Promise<ImportResultDto> {
    return this.save(actor, { ...(await readRepository(this.outbound, url)), source_url: url }, onConflict);
  }

  /** Local edits are lost. The id, the creator and the bindings stay. */
  async refresh(actor: Actor, id: string): Promise<SkillDto> {
    const skill = await findRow(this.db.manager, Skill, actor.workspaceId, id, 'skill');
    checkMayEdit(actor, skill);
    if (!skill.source_url)
      throw unprocessable('This skill was not imported from a URL, so there is nothing to refresh it from.');
    return this.skills.update(actor, id, await readRepository(this.outbound, skill.source_url));
  }

  save(
    actor: Actor,
    imported: SkillContent & { source_url: string | null },
    onConflict: OnConflict,
  ): Promise<ImportResultDto> {
    const names = [imported.name, ...Array.from({ length: RENAME_TRIES }, (_, i) => `${imported.name}-${i + 2}`)];
    return this.commands.run(actor, async (tx) => {
      const taken = await readSkillSummaries(tx, sql`i.workspace_id = ${actor.workspaceId} AND i.name = ANY(${names})`);
      const existing = taken.find((skill) => skill.name === imported.name);
      if (!existing) return { status: 'created', skill: await this.skills.createIn(tx, actor, imported) };

      const { id, name, created_by } = existing;
      const existing_skill = { id, name, created_by, can_overwrite: created_by === actor.userId };
      const freeName = names.find((candidate) => !taken.some((skill) => skill.name === candidate));
      if (onConflict === 'skip') return { status: 'skipped', reason: 'A skill with this name exists.', existing_skill };
      if (onConflict === 'rename' && freeName) {
        return {
          status: 'created',
          existing_skill,
          skill: await this.skills.createIn(tx, actor, { ...imported, name: freeName }),
        };
      }
      if (onConflict === 'overwrite') {
        const reason = "Only the skill's creator may overwrite it by an import.";
        if (!existing_skill.can_overwrite) throw forbidden(reason, { status: 'failed', reason, existing_skill });
        return { status: 'updated', skill: await this.skills.updateIn(tx, actor, id, () => imported) };
      }
      const reason = `The workspace already has a skill named "${name}". Choose to overwrite, rename or skip.`;
      throw conflict(reason, { status: 'conflict', reason, existing_skill });
    });
  }
}
