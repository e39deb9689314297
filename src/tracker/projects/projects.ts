import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { given } from '../../platform/collections.js';
import { Database } from '../../platform/database/database.js';
import { changeRow, lockRow, newRow } from '../../platform/database/rows.js';
import { sql, type Queryable } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { found, invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { findCandidates } from '../issues/assignees.js';
import { lockListedIssues } from '../issues/issue-queries.js';
import { issueUpdated } from '../issues/update-issue.js';
import { readProjects } from './project-queries.js';
import type {
  CreateProjectDto,
  ListProjectsDto,
  ProjectDto,
  ProjectNameDto,
  ProjectsDto,
  UpdateProjectDto,
} from './project.dto.js';
import { Project } from './project.entity.js';
import { addResource } from './resources.js';

const BLANK = {
  description: null,
  icon: null,
  status: 'planned',
  priority: 'none',
  lead_type: null,
  lead_id: null,
  start_date: null,
  due_date: null,
} as const;

const readProject = async (db: Queryable, { workspaceId }: Actor, id: string): Promise<ProjectDto> =>
  found((await readProjects(db, sql`p.id = ${id} AND p.workspace_id = ${workspaceId}`))[0], 'project');

@Injectable()
export class Projects {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {}

  async list({ workspaceId }: Actor, { status = '', priority = '' }: ListProjectsDto): Promise<ProjectsDto> {
    const projects = await readProjects(
      this.db,
      sql`p.workspace_id = ${workspaceId} AND ${status} IN ('', p.status) AND ${priority} IN ('', p.priority)`,
    );
    return { projects, total: projects.length };
  }

  names({ workspaceId }: Actor): Promise<ProjectNameDto[]> {
    return this.db.rows(
      sql`SELECT id, title FROM projects WHERE workspace_id = ${workspaceId} ORDER BY created_at DESC, id DESC`,
    );
  }

  get(actor: Actor, id: string): Promise<ProjectDto> {
    return readProject(this.db, actor, id);
  }

  create(actor: Actor, input: CreateProjectDto): Promise<ProjectDto> {
    return this.commands.runAndRecord(actor, async (tx) => {
      const fields = { ...BLANK, ...(await changesIn(tx, actor, input)), title: input.title };
      const { id } = await newRow(tx, Project, actor.workspaceId, fields);
      const resources = [];
      for (const resource of input.resources ?? []) resources.push(await addResource(tx, actor, id, resource));
      const project = await readProject(tx, actor, id);
      return [
        resources.length > 0 ? { ...project, resources } : project,
        draft(authorOf(actor), 'project:created', id, {}),
      ];
    });
  }

  update(actor: Actor, id: string, input: UpdateProjectDto): Promise<ProjectDto> {
    return this.commands.runAndRecord(actor, async (tx) => {
      const project = await lockRow(tx, Project, actor.workspaceId, id, 'project');
      await changeRow(tx, Project, project, await changesIn(tx, actor, input));
      return [
        await readProject(tx, actor, id),
        draft(authorOf(actor), 'project:updated', id, { fields: Object.keys(input) }),
      ];
    });
  }

  remove(actor: Actor, id: string): Promise<void> {
    return this.commands.run(actor, async (tx) => {
      await lockRow(tx, Project, actor.workspaceId, id, 'project');
      const issues = await lockListedIssues(tx, sql`i.project_id = ${id}`);
      await this.events.append(tx, [
        ...issues.map((issue) => issueUpdated(authorOf(actor), issue, { project_id: null })),
        draft(authorOf(actor), 'project:deleted', id, {}),
      ]);
      tx.send(sql`DELETE FROM projects WHERE id = ${id}`);
    });
  }
}

async function changesIn(tx: Tx, { workspaceId }: Actor, input: UpdateProjectDto): Promise<Partial<Project>> {
  const changes = given(input, ['title', 'description', 'icon', 'status', 'priority', 'start_date', 'due_date']);
  if (input.lead_type === undefined && input.lead_id === undefined) return changes;
  const { lead_type = null, lead_id = null } = input;
  if (!lead_type !== !lead_id) throw invalid('lead_type and lead_id must be given together.');
  const candidates = await findCandidates(tx, workspaceId, [{ assignee_id: lead_id }]);
  if (lead_type && !candidates.some(({ type }) => type === lead_type))
    throw invalid(`lead_id is no ${lead_type} of this workspace.`);
  return { ...changes, lead_type, lead_id };
}
