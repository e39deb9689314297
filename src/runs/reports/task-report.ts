import type { SignedIn } from '../../access/auth/caller.js';
import { asFilter, sql, type Sql } from '../../platform/database/sql.js';
import { isReportedBy } from '../queue/task-queries.js';

/** What a daemon says of one task. Reports of one kind share a transaction, whoever makes them. */
export interface TaskReport {
  daemon: SignedIn;
  id: string;
}

export const BY_TASK = { laneOf: (): string => '', subjectOf: ({ id }: TaskReport): string => id };

/** SQL for one value of the report that is about the task `t`. */
export const reported = <R extends TaskReport>(reports: R[], valueOf: (report: R) => unknown, type: Sql): Sql =>
  sql`(${reports.map(valueOf)}::${type}[])[array_position(${reports.map(({ id }) => id)}::uuid[], t.id)]`;

/** SQL for "one of the reports is about the task `t`, and its daemon may make it". */
export function isReportedIn(reports: TaskReport[]): Sql {
  const userId = reported(reports, ({ daemon }) => daemon.userId, sql`uuid`);
  const workspaceId = reported(reports, ({ daemon }) => daemon.workspaceId, sql`uuid`);
  return sql`t.id = ANY(${reports.map(({ id }) => id)}::uuid[]) AND ${asFilter(isReportedBy({ userId, workspaceId }))}`;
}
