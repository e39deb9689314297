import type { SignedIn } from '../../access/auth/caller.js';
import { raw, sql, type Queryable, type Sql } from '../../platform/database/sql.js';
import { found } from '../../platform/errors.js';

/** With `workspaceId` if the daemon's token is for one workspace. */
export type DaemonUser = Pick<SignedIn, 'userId' | 'workspaceId'>;

const SILENCE_LIMIT_SECONDS = 150;

/** SQL for "the runtime `r` is online and has been heard from lately". Only such a runtime is given work. */
export const IS_HEALTHY = raw(
  `(r.status = 'online' AND r.last_seen_at > clock_now() - interval '${SILENCE_LIMIT_SECONDS} seconds')`,
);

/** SQL for "the runtime `r` is this person's, and they are still in its workspace". Only then may their daemon use it. */
export const isRunBy = ({ userId, workspaceId }: DaemonUser | Record<keyof DaemonUser, Sql>): Sql =>
  sql`(r.owner_id = ${userId}::uuid AND (r.workspace_id <> ${workspaceId ?? null}::uuid) IS NOT TRUE
       AND EXISTS (SELECT FROM members m WHERE m.workspace_id = r.workspace_id AND m.user_id = r.owner_id))`;

export async function checkOwnRuntime(db: Queryable, daemon: DaemonUser, id: string): Promise<void> {
  found(await db.row(sql`SELECT true FROM runtimes r WHERE r.id = ${id} AND ${isRunBy(daemon)}`), 'runtime');
}
