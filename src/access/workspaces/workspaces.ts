import { Injectable } from '@nestjs/common';
import { given } from '../../platform/collections.js';
import { Database } from '../../platform/database/database.js';
import { sql, whenTaken } from '../../platform/database/sql.js';
import { found, invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { byMember, draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { readDto } from '../../platform/http/dto-reader.js';
import { newId } from '../../platform/ids.js';
import { authorOf, type Actor, type SignedIn } from '../auth/caller.js';
import { Members } from '../members/members.js';
import { KnownSettingsDto, type CreateWorkspaceDto, type UpdateWorkspaceDto } from './workspace.dto.js';
import { Workspace } from './workspace.entity.js';

// A slug is the first part of a workspace's addresses, so it may not be one of the server's own.
const RESERVED_SLUGS = new Set(
  'admin api assets auth docs health healthz invitations invite login logout metrics new readyz scim settings uploads workspaces ws'.split(
    ' ',
  ),
);

@Injectable()
export class Workspaces {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
    private readonly members: Members,
  ) {}

  async get(id: string): Promise<Workspace> {
    return found(await this.db.manager.findOneBy(Workspace, { id }), 'workspace');
  }

  async listFor(caller: SignedIn): Promise<Workspace[]> {
    if (caller.workspaceId) return [await this.get(caller.workspaceId)];
    return this.db.rows(sql`
      SELECT w.id, w.name, w.slug, w.description, w.context, w.settings, w.repos, w.issue_prefix, w.avatar_url,
             w.created_at, w.updated_at
      FROM members m JOIN workspaces w ON w.id = m.workspace_id
      WHERE m.user_id = ${caller.userId} ORDER BY w.id`);
  }

  create(caller: SignedIn, { name, slug, description, context, issue_prefix }: CreateWorkspaceDto): Promise<Workspace> {
    if (RESERVED_SLUGS.has(slug)) throw invalid(`The slug "${slug}" is reserved. Choose another.`);
    return this.commands.run(caller, async (tx) => {
      const now = await tx.now();
      const workspace: Workspace = {
        id: newId(),
        name,
        slug,
        description: description ?? null,
        context: context ?? null,
        settings: {},
        repos: [],
        issue_prefix: issue_prefix || slug.replaceAll('-', '').slice(0, 4).toUpperCase(),
        avatar_url: null,
        created_at: now,
        updated_at: now,
      };
      await tx.manager.insert(Workspace, workspace).catch(whenTaken('workspace_slug', `The slug "${slug}" is taken.`));
      const author = byMember(workspace.id, caller.userId);
      await this.events.append(tx, [draft(author, 'workspace:created', workspace.id, { name, slug })]);
      await this.members.add(tx, workspace.id, caller.userId, 'owner');
      return workspace;
    });
  }

  update(actor: Actor, input: UpdateWorkspaceDto): Promise<Workspace> {
    const id = actor.workspaceId;
    const changes: Partial<Workspace> = given(input, ['name', 'description', 'context', 'repos', 'avatar_url']);
    if (input.issue_prefix) changes.issue_prefix = input.issue_prefix;
    if (input.settings) changes.settings = Object.assign(input.settings, readDto(KnownSettingsDto, input.settings));
    return this.commands.run(actor, async (tx) => {
      await tx.manager.update(Workspace, id, { ...changes, updated_at: await tx.now() });
      await this.events.append(tx, [draft(authorOf(actor), 'workspace:updated', id, { fields: Object.keys(changes) })]);
      return found(await tx.manager.findOneBy(Workspace, { id }), 'workspace');
    });
  }
}
