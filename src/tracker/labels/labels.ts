import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { given } from '../../platform/collections.js';
import { Database } from '../../platform/database/database.js';
import { changeRow, findRow, lockRow, newRow } from '../../platform/database/rows.js';
import { sql, whenTaken } from '../../platform/database/sql.js';
import { Commands } from '../../platform/events/commands.js';
import { draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { folded } from '../../platform/text.js';
import { lockListedIssues } from '../issues/issue-queries.js';
import { labelsChanged } from './issue-labels.js';
import { labelView } from './label-queries.js';
import type { CreateLabelDto, LabelDto, LabelsDto, UpdateLabelDto } from './label.dto.js';
import { Label, type LabelType } from './label.entity.js';

const nameTaken = whenTaken('label_name', 'The workspace already has a label with this name.');

@Injectable()
export class Labels {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {}

  async list({ workspaceId }: Actor, resource_type: LabelType = 'issue'): Promise<LabelsDto> {
    const labels = await this.db.manager.find(Label, {
      where: { workspace_id: workspaceId, resource_type },
      order: { name_key: 'ASC' },
    });
    return { labels: labels.map(labelView), total: labels.length };
  }

  async get(actor: Actor, id: string): Promise<LabelDto> {
    return labelView(await findRow(this.db.manager, Label, actor.workspaceId, id, 'label'));
  }

  create(actor: Actor, { name, color, description = '', resource_type = 'issue' }: CreateLabelDto): Promise<LabelDto> {
    const fields = { resource_type, name, name_key: folded(name), description, color, usage_count: 0 };
    return this.commands.runAndRecord(actor, async (tx) => {
      const label = await newRow(tx, Label, actor.workspaceId, fields).catch(nameTaken);
      return [labelView(label), draft(authorOf(actor), 'label:created', label.id, {})];
    });
  }

  update(actor: Actor, id: string, input: UpdateLabelDto): Promise<LabelDto> {
    const changes = {
      ...given(input, ['name', 'color', 'description']),
      ...(input.name && { name_key: folded(input.name) }),
    };
    return this.commands.runAndRecord(actor, async (tx) => {
      const label = await lockRow(tx, Label, actor.workspaceId, id, 'label');
      const changed = await changeRow(tx, Label, label, changes).catch(nameTaken);
      return [labelView(changed), draft(authorOf(actor), 'label:updated', id, { fields: Object.keys(input) })];
    });
  }

  remove(actor: Actor, id: string): Promise<void> {
    return this.commands.run(actor, async (tx) => {
      await lockRow(tx, Label, actor.workspaceId, id, 'label');
      const issues = await lockListedIssues(tx, sql`i.label_ids <> '{}' AND i.label_ids && ARRAY[${id}::uuid]`);
      await tx.manager.delete(Label, id);
      await this.events.append(tx, [
        ...issues.map((issue) => labelsChanged(actor, issue, id, false)),
        draft(authorOf(actor), 'label:deleted', id, {}),
      ]);
    });
  }
}
