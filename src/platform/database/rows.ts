import type { Type } from '@nestjs/common';
import type { EntityManager, FindOptionsWhere, QueryDeepPartialEntity } from 'typeorm';
import { found } from '../errors.js';
import { newId } from '../ids.js';
import type { Instant } from '../time.js';
import type { WorkspaceRow } from './columns.js';
import type { Tx } from './tx.js';

// Plain reads and writes of a workspace's configuration. Another workspace's row is no row at all.

const inWorkspace = <T>(workspaceId: string, id: string): FindOptionsWhere<T> =>
  ({ id, workspace_id: workspaceId }) as unknown as FindOptionsWhere<T>;

export const findRow = async <T extends WorkspaceRow>(
  manager: EntityManager,
  entity: Type<T>,
  workspaceId: string,
  id: string,
  noun: string,
): Promise<T> => found(await manager.findOneBy(entity, inWorkspace<T>(workspaceId, id)), noun);

export const lockRow = async <T extends WorkspaceRow>(
  tx: Tx,
  entity: Type<T>,
  workspaceId: string,
  id: string,
  noun: string,
): Promise<T> =>
  found(
    await tx.manager.findOne(entity, { where: inWorkspace<T>(workspaceId, id), lock: { mode: 'pessimistic_write' } }),
    noun,
  );

export async function newRow<T extends WorkspaceRow>(
  tx: Tx,
  entity: Type<T>,
  workspaceId: string,
  fields: Omit<T, keyof WorkspaceRow>,
): Promise<T> {
  const now = await tx.now();
  const row = { id: newId(), workspace_id: workspaceId, ...fields, created_at: now, updated_at: now } as T;
  await tx.manager.insert(entity, row as QueryDeepPartialEntity<T>);
  return row;
}

export async function changeRow<T extends WorkspaceRow>(
  tx: Tx,
  entity: Type<T>,
  row: T,
  changes: Partial<T>,
): Promise<T> {
  const stamped = { ...changes, updated_at: await tx.now() };
  await tx.manager.update(entity, row.id, stamped as QueryDeepPartialEntity<T>);
  return { ...row, ...stamped };
}

/** A row's `archived_at` after a write that may give `archived`. Archiving it again keeps the first time. */
export const archivedAt = async (
  tx: Tx,
  { archived_at }: { archived_at: Instant | null },
  archived = archived_at !== null,
): Promise<Instant | null> => (archived ? (archived_at ?? tx.now()) : null);
