import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { sql, type Sql } from '../../platform/database/sql.js';
import { invalid, notFound } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { draft, type Draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { findIssue, lockIssue } from '../issues/issue-queries.js';
import type { Issue } from '../issues/issue.js';
import { findLabels, holdLabels } from './label-queries.js';
import type { IssueLabelsDto } from './label.dto.js';

const MAX_LABELS = 100;

export const labelsChanged = (
  actor: Actor,
  issue: Issue,
  labelId: string,
  attached: boolean,
): Draft<'issue_labels:changed'> =>
  draft(authorOf(actor), 'issue_labels:changed', issue.id, {
    label_ids: attached ? [...issue.label_ids, labelId] : issue.label_ids.filter((id) => id !== labelId),
  });

const countUses = (ids: Sql, change: 1 | -1): Sql =>
  sql`UPDATE labels SET usage_count = usage_count + ${change} WHERE id = ANY(${ids}::uuid[])`;

@Injectable()
export class IssueLabels {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {
    events.addStep('issue:created', async (tx, { payload: { issue } }) => {
      if (issue.label_ids.length > 0) tx.send(countUses(sql`${issue.label_ids}`, 1));
    });
    events.addStep('issue:deleted', async (tx, { stream_id }) => {
      tx.send(countUses(sql`(SELECT label_ids FROM issues WHERE id = ${stream_id})`, -1));
    });
  }

  async list(actor: Actor, reference: string): Promise<IssueLabelsDto> {
    const issue = await findIssue(this.db.lookups, actor, reference);
    return { labels: await findLabels(this.db.lookups, issue.label_ids), issue_revision: issue.revision };
  }

  set(actor: Actor, reference: string, labelId: string, attached: boolean): Promise<IssueLabelsDto> {
    return this.commands.run(actor, async (tx) => {
      const [known, issue] = await Promise.all([
        holdLabels(tx, actor.workspaceId, [labelId]),
        lockIssue(tx, actor, reference),
      ]);
      if (!known.has(labelId)) throw notFound('label');
      if (issue.label_ids.includes(labelId) === attached)
        return { labels: await findLabels(tx, issue.label_ids), issue_revision: issue.revision };
      if (attached && issue.label_ids.length >= MAX_LABELS)
        throw invalid(`An issue can have at most ${MAX_LABELS} labels.`);

      const [{ payload }] = await this.events.append(tx, [labelsChanged(actor, issue, labelId, attached)]);
      tx.send(countUses(sql`${[labelId]}`, attached ? 1 : -1));
      return { labels: await findLabels(tx, payload.label_ids), issue_revision: issue.revision + 1 };
    });
  }
}
