import type { World } from '../../support/team.js';

export interface Figure {
  name: string;
  ms?: number;
  /** Pages of 8 KB that Postgres touched, which the machine's load does not change. */
  pages?: number;
  /** The size of the answer. */
  bytes?: number;
  /** The statement that touched the most pages. */
  heaviest?: string;
  /** Why the figure is missing, or is that of a refusal. */
  note?: string;
}

const OF_THE_SERVER = `
  FROM pg_stat_statements WHERE dbid = (SELECT oid FROM pg_database WHERE datname = current_database())
    AND query NOT LIKE '%pg_stat_statements%'`;
const PAGES = '(shared_blks_hit + shared_blks_read)::float8';

export const oneLine = (text = '') => text.replace(/\s+/g, ' ').trim();

/** Times work, and counts what Postgres read for it. */
export class Meter {
  /** The ids of the statements that an idle server sends, which are charged to nothing else. */
  private background = [];

  private constructor(
    private readonly world: World,
    private readonly wanted: RegExp,
    private readonly isHurried: boolean,
  ) {}

  static async on(world: World, wanted: RegExp, isHurried: boolean) {
    await world.sql('CREATE EXTENSION pg_stat_statements');
    return new Meter(world, wanted, isHurried);
  }

  wants(name: string) {
    return this.wanted.test(name);
  }

  /** One figure for each statement that the server sends while `idle` waits. */
  async jobs(idle: () => Promise<unknown>): Promise<Figure[]> {
    await this.world.sql('SELECT pg_stat_statements_reset()');
    await idle();
    const statements = await this.world.sql(
      `SELECT queryid, query, min_exec_time AS ms, round(${PAGES} / calls) AS pages ${OF_THE_SERVER}`,
    );
    this.background = statements.map(({ queryid }) => queryid);
    return statements.map(({ query, ms, pages }) => ({ name: oneLine(query), ms, pages }));
  }

  async once(name: string, work: () => Promise<Partial<Figure>>): Promise<Figure> {
    await this.world.sql('SELECT pg_stat_statements_reset()');
    const began = performance.now();
    const result = await work();
    const ms = performance.now() - began;
    const [read] = await this.world.sql(
      `SELECT sum(${PAGES}) OVER () AS pages, query ${OF_THE_SERVER} AND queryid <> ALL($1) ORDER BY ${PAGES} DESC LIMIT 1`,
      this.background,
    );
    return { name, ms, pages: read?.pages ?? 0, heaviest: oneLine(read?.query), ...result };
  }

  /** The repeat whose time is the median. */
  async medianOf(repeats: number, measure: () => Promise<Figure>) {
    const figures: Figure[] = [];
    // What takes seconds is no clearer for being repeated.
    while (figures.length < (this.isHurried ? 1 : repeats) && !(figures[0]?.ms > 3000)) figures.push(await measure());
    return figures.toSorted((a, b) => a.ms - b.ms)[(figures.length - 1) >> 1];
  }
}
