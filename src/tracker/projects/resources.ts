import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { given } from '../../platform/collections.js';
import { Database } from '../../platform/database/database.js';
import { changeRow, findRow, lockRow, newRow } from '../../platform/database/rows.js';
import { sql, whenTaken } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { forbidden, notFound, unprocessable } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { draft } from '../../platform/events/event.js';
import { readDto } from '../../platform/http/dto-reader.js';
import { wholeSeconds } from '../../platform/time.js';
import { Project, Resource, type ResourceType } from './project.entity.js';
import {
  DirectoryRefDto,
  RepoRefDto,
  type CreateResourceDto,
  type ResourceDto,
  type ResourcesDto,
  type UpdateResourceDto,
} from './resource.dto.js';

export const WORKTREE_CAPABILITY = 'local-worktree-v1';

const alreadyThere = whenTaken(
  'resource_once',
  'The project already has this repository, or a directory on this machine.',
);

export const resourceView = ({ updated_at: _updated, ...resource }: Resource): ResourceDto => ({
  ...resource,
  created_at: wholeSeconds(resource.created_at),
});

/** The repositories and directories that a project's runs work in. */
@Injectable()
export class Resources {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
  ) {}

  async list(actor: Actor, project_id: string): Promise<ResourcesDto> {
    await findRow(this.db.manager, Project, actor.workspaceId, project_id, 'project');
    const resources = await this.db.manager.find(Resource, {
      where: { project_id },
      order: { position: 'ASC', id: 'ASC' },
    });
    return { resources: resources.map(resourceView), total: resources.length };
  }

  create(actor: Actor, projectId: string, input: CreateResourceDto): Promise<ResourceDto> {
    return this.commands.runAndRecord(actor, async (tx) => {
      await lockRow(tx, Project, actor.workspaceId, projectId, 'project');
      const resource = await addResource(tx, actor, projectId, input);
      return [resource, draft(authorOf(actor), 'project_resource:created', projectId, { resource_id: resource.id })];
    });
  }

  update(actor: Actor, projectId: string, id: string, input: UpdateResourceDto): Promise<ResourceDto> {
    return this.commands.runAndRecord(actor, async (tx) => {
      const resource = await lockResource(tx, actor, projectId, id);
      const reference =
        input.resource_ref && (await chosenReference(tx, actor, resource.resource_type, input.resource_ref));
      const changed = await changeRow(tx, Resource, resource, {
        ...given(input, ['label', 'position']),
        ...reference,
      }).catch(alreadyThere);
      return [
        resourceView(changed),
        draft(authorOf(actor), 'project_resource:updated', projectId, { resource_id: id }),
      ];
    });
  }

  remove(actor: Actor, projectId: string, id: string): Promise<void> {
    return this.commands.runAndRecord(actor, async (tx) => {
      await lockResource(tx, actor, projectId, id);
      await tx.manager.delete(Resource, id);
      return [undefined, draft(authorOf(actor), 'project_resource:deleted', projectId, { resource_id: id })];
    });
  }
}

export async function addResource(
  tx: Tx,
  actor: Actor,
  project_id: string,
  input: CreateResourceDto,
): Promise<ResourceDto> {
  const { resource_type, label = null } = input;
  const reference = await chosenReference(tx, actor, resource_type, input.resource_ref);
  const position = input.position ?? (await tx.manager.countBy(Resource, { project_id }));
  return resourceView(
    await newRow(tx, Resource, actor.workspaceId, { project_id, resource_type, ...reference, label, position }).catch(
      alreadyThere,
    ),
  );
}

async function lockResource(tx: Tx, actor: Actor, projectId: string, id: string): Promise<Resource> {
  const resource = await lockRow(tx, Resource, actor.workspaceId, id, 'resource');
  if (resource.project_id !== projectId) throw notFound('resource');
  return resource;
}

async function chosenReference(
  tx: Tx,
  actor: Actor,
  type: ResourceType,
  input: unknown,
): Promise<Pick<Resource, 'resource_ref' | 'created_by'>> {
  const reference =
    type === 'github_repo'
      ? readDto(RepoRefDto, input)
      : await checkedDirectory(tx, actor, readDto(DirectoryRefDto, input));
  const fields = Object.entries(reference).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return { resource_ref: Object.fromEntries(fields), created_by: actor.userId };
}

/** A run may write to its project's directory, so naming one opens that part of the machine. Only its owner may do that. */
async function checkedDirectory(tx: Tx, actor: Actor, directory: DirectoryRefDto): Promise<DirectoryRefDto> {
  const runtimes = await tx.rows<{ own: boolean; capable: boolean | null }>(sql`
    SELECT owner_id = ${actor.userId} AS own, metadata -> 'capabilities' ? ${WORKTREE_CAPABILITY} AS capable
    FROM runtimes WHERE workspace_id = ${actor.workspaceId} AND daemon_id = ${directory.daemon_id}`);
  if (actor.run || (runtimes.length > 0 && !runtimes.some(({ own }) => own)))
    throw forbidden("Only a machine's owner, in person, may give a project a directory on it.");
  if (directory.execution_mode === 'worktree' && !runtimes.some(({ own, capable }) => own && capable))
    throw unprocessable(
      "That machine's daemon cannot give each run a worktree. Upgrade and start it, or use in_place.",
      { code: 'daemon_version_unsupported' },
    );
  return directory;
}
