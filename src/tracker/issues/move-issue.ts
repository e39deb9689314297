import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { conflict, invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { EventStore } from '../../platform/events/event-store.js';
import { isIssue, isOneOf, lockIssues, lockListedIssues } from './issue-queries.js';
import type { IssueDto, MoveIssueDto } from './issue.dto.js';
import type { Issue } from './issue.js';
import { issueUpdated, UpdateIssue } from './update-issue.js';

const FIELDS: string[] = [
  'before_id',
  'after_id',
  'status',
  'assignee_type',
  'assignee_id',
  'parent_issue_id',
  'project_id',
  'expected_revision',
] satisfies (keyof MoveIssueDto)[];

/** Unlike other routes, a move refuses what it would otherwise ignore. */
export function checkMoveFields(body: object): void {
  const stray = Object.keys(body).find((field) => !FIELDS.includes(field));
  if (stray) throw invalid(`A move cannot change ${stray}.`);
  if (!('before_id' in body && 'after_id' in body))
    throw invalid('before_id and after_id are required. Either may be null.');
}

@Injectable()
export class MoveIssue {
  constructor(
    private readonly commands: Commands,
    private readonly events: EventStore,
    private readonly update: UpdateIssue,
  ) {}

  execute(actor: Actor, reference: string, { before_id, after_id, ...changes }: MoveIssueDto): Promise<IssueDto> {
    return this.commands.run(actor, async (tx) => {
      const neighbourIds = [before_id, after_id].flatMap((id) => id ?? []);
      const neighbours = await lockIssues(
        tx,
        sql`${isOneOf(actor, neighbourIds)} AND NOT (${isIssue(actor, reference)})`,
      );
      if (neighbours.length < neighbourIds.length)
        throw invalid('before_id and after_id must be two other issues of this workspace.');
      const [before, after] = [before_id, after_id].map((wanted) => neighbours.find(({ id }) => id === wanted));

      const position =
        before && after
          ? await this.between(tx, actor, reference, before, after)
          : before
            ? before.position + 1
            : after && after.position - 1;
      return this.update.oneIn(tx, actor, reference, { ...changes, position });
    });
  }

  /** When no number is left between the two, the rest of the column makes way. */
  private async between(tx: Tx, actor: Actor, reference: string, before: Issue, after: Issue): Promise<number> {
    if (before.position > after.position) throw conflict('before_id now comes after after_id. Read the list again.');
    const middle = before.position / 2 + after.position / 2;
    if (middle > before.position && middle < after.position) return middle;

    const rest = await lockListedIssues(
      tx,
      sql`i.workspace_id = ${actor.workspaceId} AND i.status = ${after.status} AND i.id <> ${before.id}
          AND (i.position, -i.number) >= (${after.position}::float8, ${-after.number}::int) AND NOT (${isIssue(actor, reference)})`,
    );
    await this.events.append(
      tx,
      rest.map((issue) => issueUpdated(authorOf(actor), issue, { position: issue.position + 1 })),
    );
    return before.position + 0.5;
  }
}
