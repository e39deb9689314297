import { Injectable } from '@nestjs/common';
import { sql } from '../../../platform/database/sql.js';
import type { Tx } from '../../../platform/database/tx.js';
import { draft, type Author } from '../../../platform/events/event.js';
import { EventStore } from '../../../platform/events/event-store.js';
import { plusSeconds, type Instant } from '../../../platform/time.js';
import { NotifyMembers } from '../../../tracker/inbox/notify-members.js';
import { CreateIssue } from '../../../tracker/issues/create-issue.js';
import { titleKey, type Issue } from '../../../tracker/issues/issue.js';
import { parseMentions } from '../../../tracker/mentions/mentions.js';
import { issueDescription, issueTitle } from './issue-text.js';
import type { Firing } from './run.js';

export const REPEAT_SECONDS = 60;

/** Equal for issues with the same title and project. It is kept on the run, since agents retitle their issues. */
export const issueKeyOf = (firing: Firing, now: Instant): string =>
  titleKey(firing.autopilot.project_id ?? '', issueTitle(firing, now));

/** Schedules are compared by their planned times, or a late tick would make one for every minute skip itself. */
export async function isRepeat(tx: Tx, firing: Firing): Promise<boolean> {
  const now = await tx.now();
  const since = plusSeconds(firing.plannedAt ?? now, -REPEAT_SECONDS);
  const twin = await tx.row(sql`
    SELECT true FROM autopilot_runs
    WHERE autopilot_id = ${firing.autopilot.id} AND triggered_at > ${since} AND coalesce(planned_at, triggered_at) > ${since}
      AND issue_key = ${issueKeyOf(firing, now)} LIMIT 1`);
  return twin !== undefined;
}

@Injectable()
export class FileIssue {
  constructor(
    private readonly createIssue: CreateIssue,
    private readonly events: EventStore,
    notify: NotifyMembers,
  ) {
    notify.addRule('autopilot:subscribed', ({ payload: { autopilot_id, user_ids } }) => [
      [
        {
          type: 'issue_subscribed',
          to: user_ids.map((userId) => ({ of: 'member', userId })),
          details: { autopilot_id },
        },
      ],
    ]);
  }

  async execute(tx: Tx, firing: Firing, author: Author): Promise<Issue> {
    const { id, description, project_id, assignee_type, assignee_id, subscribers } = firing.autopilot;
    const now = await tx.now();
    const issue = await this.createIssue.forAutopilot(
      tx,
      author,
      {
        title: issueTitle(firing, now),
        description: issueDescription(firing, now),
        project_id,
        assignee_type,
        assignee_id,
      },
      // Only the instructions can mention anyone, whatever the payload holds.
      parseMentions(description ?? ''),
    );
    const user_ids = subscribers.map(({ user_id }) => user_id);
    if (user_ids.length === 0) return issue;
    await this.events.append(tx, [
      ...user_ids.map((user_id) =>
        draft(author, 'subscriber:added', issue.id, {
          user_type: 'member',
          user_id,
          reason: 'autopilot',
        }),
      ),
      draft(author, 'autopilot:subscribed', issue.id, { autopilot_id: id, user_ids }),
    ]);
    return issue;
  }
}
