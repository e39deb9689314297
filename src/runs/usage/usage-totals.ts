import type { Actor } from '../../access/auth/caller.js';
import { asFilter, join, postgresError, raw, sql, type Queryable, type Sql } from '../../platform/database/sql.js';
import { found, invalid } from '../../platform/errors.js';
import type {
  FailureRowDto,
  HourCountDto,
  IssueUsageDto,
  RunTimeRowDto,
  UsagePeriodDto,
  UsageRowDto,
} from './usage.dto.js';

const KINDS = ['input', 'output', 'cache_read', 'cache_write'];
const INVALID_PARAMETER = '22023';

const totals = (prefix: string): Sql =>
  raw(
    KINDS.map(
      (kind) => `coalesce(sum(t.${kind}_tokens), 0)::float8 AS ${prefix}${kind}_tokens,
        coalesce(sum(t.${kind}_tokens) FILTER (WHERE t.cost_usd_ticks IS NULL), 0)::float8 AS uncosted_${kind}_tokens, `,
    ).join('') +
      'coalesce(sum(t.cost_usd_ticks), 0)::float8 AS cost_usd_ticks, count(DISTINCT t.task_id) AS task_count',
  );

/** `t` is a task or a row of its usage, and `local` is its time in the chosen zone. */
const DIMENSIONS = {
  date: 'local::date AS date',
  hour: 'extract(hour FROM local)::int AS hour',
  agent: 't.agent_id',
  runtime: 't.runtime_id',
  person: 't.accountable_id AS user_id',
  provider: 't.provider',
  model: 't.model',
  reason: `coalesce(t.failure_reason, '') AS failure_reason`,
};

type Dimension = keyof typeof DIMENSIONS;

export const issueUsage = (db: Queryable, issueId: string): Promise<IssueUsageDto> =>
  db.one(sql`
    SELECT ${totals('total_')} FROM task_usage t
    WHERE t.task_id = ANY(ARRAY(SELECT id FROM agent_task_queue WHERE issue_id = ${issueId}))`);

/** Sums over the last days of one workspace, or of one of its runtimes. */
export class UsageTotals {
  private readonly zone: Sql;
  private readonly since: Sql;
  private scope: Sql;

  constructor(
    private readonly db: Queryable,
    private readonly actor: Actor,
    { days = 30, tz, project_id }: UsagePeriodDto,
  ) {
    const inProject = sql`t.issue_id IN (SELECT id FROM issues WHERE project_id = ${project_id})`;
    this.scope = project_id ? asFilter(inProject) : sql`true`;
    this.zone = sql`coalesce(${tz || null}, (SELECT nullif(timezone, '') FROM users WHERE id = ${actor.userId}), 'UTC')`;
    this.since = sql`date_trunc('day', clock_now() - make_interval(days => ${days - 1}), ${this.zone})`;
  }

  async ofRuntime(id: string): Promise<this> {
    found(
      await this.db.row(sql`SELECT true FROM runtimes WHERE id = ${id} AND workspace_id = ${this.actor.workspaceId}`),
      'runtime',
    );
    this.scope = sql`${this.scope} AND t.runtime_id = ${id}`;
    return this;
  }

  /** By when they were reported. */
  tokens(...by: Dimension[]): Promise<UsageRowDto[]> {
    const rows = sql`
      task_usage t, timezone(${this.zone}, t.reported_at) local
      WHERE t.workspace_id = ${this.actor.workspaceId} AND t.reported_at >= ${this.since}`;
    return this.group(by, totals(''), rows);
  }

  runTime(by: Dimension): Promise<RunTimeRowDto[]> {
    const sums = sql`
      coalesce(round(sum(extract(epoch FROM t.completed_at - t.started_at))), 0)::float8 AS total_seconds, count(*) AS task_count,
      count(*) FILTER (WHERE t.status = 'failed') AS failed_count, count(*) FILTER (WHERE t.status = 'cancelled') AS cancelled_count`;
    return this.group([by], sums, this.tasks(sql`t.completed_at IS NOT NULL`));
  }

  failures(by: Dimension): Promise<FailureRowDto[]> {
    return this.group(
      [by, 'reason'],
      sql`count(*) AS task_count`,
      this.tasks(sql`t.status IN ('completed', 'failed')`),
    );
  }

  activity(): Promise<HourCountDto[]> {
    return this.group(['hour'], sql`count(*)`, this.tasks(sql`t.started_at IS NOT NULL`));
  }

  /** By when they were queued. */
  private tasks(condition: Sql): Sql {
    const { workspaceId } = this.actor;
    return sql`
      agent_task_queue t, timezone(${this.zone}, t.created_at) local
      WHERE t.workspace_id = ${workspaceId} AND t.agent_id = ANY(ARRAY(SELECT id FROM agents WHERE workspace_id = ${workspaceId}))
        AND t.created_at >= ${this.since} AND ${condition}`;
  }

  private group<Row>(by: Dimension[], sums: Sql, rows: Sql): Promise<Row[]> {
    const keys = raw(by.map((_dimension, i) => i + 1).join(', '));
    return this.db
      .rows<Row>(
        sql`SELECT ${join(by.map((one) => raw(DIMENSIONS[one])))}, ${sums} FROM ${rows} AND ${this.scope} GROUP BY ${keys} ORDER BY ${keys}`,
      )
      .catch((error: unknown) => {
        throw postgresError(error)?.code === INVALID_PARAMETER
          ? invalid('tz must be a time zone such as Europe/Paris.')
          : error;
      });
  }
}
