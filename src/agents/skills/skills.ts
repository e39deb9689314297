import { Injectable } from '@nestjs/common';
import { authorOf, isAdmin, type Actor } from '../../access/auth/caller.js';
import { given } from '../../platform/collections.js';
import { Database } from '../../platform/database/database.js';
import { changeRow, findRow, lockRow, newRow } from '../../platform/database/rows.js';
import { jsonb, sql, whenTaken, type Queryable, type Sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { forbidden, found } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { newId } from '../../platform/ids.js';
import { withWholeSeconds } from '../../platform/time.js';
import { SKILLS } from '../agents/bindings.js';
import { checkSkill, supportingPath, type TextFile } from './skill-content.js';
import type {
  CreateSkillDto,
  SkillDto,
  SkillFileDto,
  SkillSummaryDto,
  UpdateSkillDto,
  WriteSkillFileDto,
} from './skill.dto.js';
import { Skill, SkillFile } from './skill.entity.js';

type Sourced = { source_url?: string | null };

const nameTaken = whenTaken('skill_name', 'The workspace already has a skill with this name.');

const textFile = ({ path, content = '' }: WriteSkillFileDto): TextFile => ({ path: supportingPath(path), content });

export async function readSkillSummaries(db: Queryable, condition: Sql): Promise<SkillSummaryDto[]> {
  return (
    await db.rows<SkillSummaryDto>(sql`SELECT ${SKILLS.columns} FROM skills i WHERE ${condition} ORDER BY i.name`)
  ).map(withWholeSeconds);
}

export function checkMayEdit(actor: Actor, skill: Skill): void {
  if (skill.created_by !== actor.userId && !isAdmin(actor))
    throw forbidden("Only the skill's creator or an admin may change it.");
}

@Injectable()
export class Skills {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {}

  list(actor: Actor): Promise<SkillSummaryDto[]> {
    return readSkillSummaries(this.db, sql`i.workspace_id = ${actor.workspaceId}`);
  }

  async get(actor: Actor, id: string): Promise<SkillDto> {
    return withFiles(this.db, await findRow(this.db.manager, Skill, actor.workspaceId, id, 'skill'));
  }

  create(actor: Actor, input: CreateSkillDto): Promise<SkillDto> {
    return this.commands.run(actor, (tx) => this.createIn(tx, actor, input));
  }

  async createIn(tx: Tx, actor: Actor, input: CreateSkillDto & Sourced): Promise<SkillDto> {
    const { name, description = '', content = '', config = {}, source_url = null } = input;
    const fields = { name, description, content, config, source_url, created_by: actor.userId };
    const skill = await newRow(tx, Skill, actor.workspaceId, fields).catch(nameTaken);
    replaceFiles(tx, skill, (input.files ?? []).map(textFile));
    await this.events.append(tx, [draft(authorOf(actor), 'skill:created', skill.id, {})]);
    return withFiles(tx, skill);
  }

  update(actor: Actor, id: string, input: UpdateSkillDto): Promise<SkillDto> {
    return this.commands.run(actor, (tx) => this.updateIn(tx, actor, id, () => input));
  }

  /** `edit` gives the changes, from the skill as it is once it is locked. */
  async updateIn(
    tx: Tx,
    actor: Actor,
    id: string,
    edit: (current: SkillDto) => UpdateSkillDto & Sourced,
  ): Promise<SkillDto> {
    const before = await lockRow(tx, Skill, actor.workspaceId, id, 'skill');
    checkMayEdit(actor, before);
    const current = await withFiles(tx, before);
    const input = edit(current);
    const skill = await changeRow(
      tx,
      Skill,
      before,
      given(input, ['name', 'description', 'content', 'config', 'source_url']),
    ).catch(nameTaken);
    replaceFiles(tx, skill, (input.files ?? current.files).map(textFile));
    await this.events.append(tx, [draft(authorOf(actor), 'skill:updated', id, { fields: Object.keys(input) })]);
    return withFiles(tx, skill);
  }

  async putFile(actor: Actor, id: string, input: WriteSkillFileDto): Promise<SkillFileDto> {
    const file = textFile(input);
    const { files } = await this.commands.run(actor, (tx) =>
      this.updateIn(tx, actor, id, (skill) => ({
        files: [...skill.files.filter(({ path }) => path !== file.path), file],
      })),
    );
    return found(
      files.find(({ path }) => path === file.path),
      'file',
    );
  }

  async removeFile(actor: Actor, id: string, fileId: string): Promise<void> {
    await this.commands.run(actor, (tx) =>
      this.updateIn(tx, actor, id, ({ files }) => {
        const doomed = found(
          files.find((file) => file.id === fileId),
          'file',
        );
        return { files: files.filter((file) => file !== doomed) };
      }),
    );
  }

  remove(actor: Actor, id: string): Promise<void> {
    return this.commands.runAndRecord(actor, async (tx) => {
      checkMayEdit(actor, await lockRow(tx, Skill, actor.workspaceId, id, 'skill'));
      await tx.manager.delete(Skill, id);
      return [undefined, draft(authorOf(actor), 'skill:deleted', id, {})];
    });
  }
}

/** A file whose path stays keeps its id. */
function replaceFiles(tx: Tx, skill: Skill, files: TextFile[]): void {
  checkSkill(skill.content, files);
  const rows = files.map((file) => ({
    ...file,
    id: newId(),
    skill_id: skill.id,
    created_at: skill.updated_at,
    updated_at: skill.updated_at,
  }));
  tx.send(sql`DELETE FROM skill_files WHERE skill_id = ${skill.id} AND path <> ALL(${files.map(({ path }) => path)})`);
  tx.send(sql`
    INSERT INTO skill_files AS f SELECT * FROM jsonb_populate_recordset(NULL::skill_files, ${jsonb(rows)})
    ON CONFLICT (skill_id, path) DO UPDATE SET content = excluded.content, updated_at = excluded.updated_at
    WHERE f.content <> excluded.content`);
}

async function withFiles({ manager }: Database | Tx, skill: Skill): Promise<SkillDto> {
  const files = await manager.find(SkillFile, { where: { skill_id: skill.id }, order: { path: 'ASC' } });
  return {
    ...withWholeSeconds(skill),
    config: { ...skill.config },
    source_url: skill.source_url ?? undefined,
    files: files.map(withWholeSeconds),
  };
}
