import { In } from 'typeorm';
import { readMembers } from '../../../access/members/members.js';
import { workspaceView } from '../../../access/workspaces/workspace.dto.js';
import { Workspace } from '../../../access/workspaces/workspace.entity.js';
import type { AgentViews } from '../../../agents/agents/agent-views.js';
import { Agent } from '../../../agents/agents/agent.entity.js';
import { readSkillSummaries } from '../../../agents/skills/skills.js';
import { findSquadMembers } from '../../../agents/squads/squad-queries.js';
import { squadView } from '../../../agents/squads/squad.dto.js';
import { Squad } from '../../../agents/squads/squad.entity.js';
import { byId, groupBy } from '../../../platform/collections.js';
import type { Database } from '../../../platform/database/database.js';
import { sql } from '../../../platform/database/sql.js';
import { COMMENT_COLUMNS, type Comment } from '../../../tracker/comments/comment.js';
import { commentView } from '../../../tracker/comments/comment.dto.js';
import type { InboxItemDto } from '../../../tracker/inbox/inbox.dto.js';
import { ISSUE_COLUMNS } from '../../../tracker/issues/issue-queries.js';
import { issueView } from '../../../tracker/issues/issue.dto.js';
import type { Issue } from '../../../tracker/issues/issue.js';
import { wholeSeconds } from '../../../platform/time.js';
import { loader } from '../loader.js';

const eachById = <View extends { id: string }>(
  read: (ids: string[]) => Promise<View[]>,
): ((id: string) => Promise<View | undefined>) => loader(async (ids) => byId(await read(ids)));

/** Things as the API shows them now, read in one batch of each kind for a page of events. */
export class Views {
  constructor(
    private readonly db: Database,
    private readonly agents: AgentViews,
    private readonly workspaceId: string,
  ) {}

  readonly workspace = eachById(async (ids) =>
    (await this.db.manager.findBy(Workspace, { id: In(ids) })).map(workspaceView),
  );

  readonly member = eachById((ids) => readMembers(this.db, sql`m.id = ANY(${ids}::uuid[])`));

  readonly memberByUser = loader(async (ids) => {
    const members = await readMembers(
      this.db,
      sql`m.workspace_id = ${this.workspaceId} AND m.user_id = ANY(${ids}::uuid[])`,
    );
    return new Map(members.map((member) => [member.user_id, member]));
  });

  /** The view holds no secret, whoever receives it. */
  readonly agent = eachById(async (ids) => {
    const rows = await this.db.manager.findBy(Agent, { id: In(ids) });
    const views = await this.agents.showAll(this.db, undefined, rows);
    return rows.map((row, i) => ({ id: row.id, row, view: views[i] }));
  });

  readonly skill = eachById((ids) => readSkillSummaries(this.db, sql`i.id = ANY(${ids}::uuid[])`));

  readonly squad = eachById(async (ids) => {
    const members = groupBy(await findSquadMembers(this.db.manager, ids), (member) => member.squad_id);
    return (await this.db.manager.findBy(Squad, { id: In(ids) })).map((squad) =>
      squadView(squad, members.get(squad.id) ?? []),
    );
  });

  readonly issue = eachById(async (ids) => {
    const [workspace, issues] = await Promise.all([
      this.workspace(this.workspaceId),
      this.db.rows<Issue>(sql`SELECT ${ISSUE_COLUMNS} FROM issues i WHERE i.id = ANY(${ids}::uuid[])`),
    ]);
    return workspace ? issues.map((issue) => issueView(issue, workspace.issue_prefix)) : [];
  });

  readonly comment = eachById(async (ids) =>
    (await this.db.rows<Comment>(sql`SELECT ${COMMENT_COLUMNS} FROM comments c WHERE c.id = ANY(${ids}::uuid[])`)).map(
      commentView,
    ),
  );

  readonly inboxItem = eachById(async (ids) =>
    (
      await this.db.rows<InboxItemDto>(sql`
      SELECT n.id, n.workspace_id, 'member' AS recipient_type, n.recipient_id, n.type, n.severity, n.issue_id, n.title,
             n.body, n.read, n.archived, n.created_at, n.actor_type, n.actor_id, n.details,
             (SELECT status FROM issues WHERE id = n.issue_id) AS issue_status
      FROM inbox_items n WHERE n.id = ANY(${ids}::uuid[])`)
    ).map((item) => ({ ...item, created_at: wholeSeconds(item.created_at) })),
  );
}
