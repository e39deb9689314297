import pg from 'pg';
import { v7 } from 'uuid';
import { ServerProcess } from '../../support/server-process.js';
import { World } from '../../support/team.js';
import { hireCast } from './cast.js';
import { ISSUES_PER_STRETCH, liveLongIssue, liveStretch } from './history.js';
import { multiply } from './multiply.js';

export async function worldOn(databaseUrl: string, env = {}) {
  const server = await ServerProcess.start(databaseUrl, env);
  const db = new pg.Pool({ connectionString: databaseUrl, max: 2 });
  return Object.assign(new World(), { databaseUrl, server, db });
}

const idOf = ({ id }) => ({ id });

/** Fills an empty database with one workspace of this many issues, and gives what the timings need to know of it. */
export async function fill(databaseUrl: string, issues: number) {
  const world = await worldOn(databaseUrl);
  try {
    const team = await world.team();
    const cast = await hireCast(team);
    await world.settled();
    const [firstId, from] = [v7({ msecs: Date.now() - 1 }), Date.now() - 1];
    await liveStretch(team, cast);
    const to = Date.now();
    await world.server.stop();
    await multiply(databaseUrl, { copies: issues / ISSUES_PER_STRETCH, firstId, from, to });
    await world.server.launch();
    const long = await liveLongIssue(team, cast, issues >= 100_000 ? 200 : 10);
    await world.settled();
    // A later process numbers its people from 1 again.
    await world.sql(`UPDATE users SET email = 'first-' || email`);
    await world.sql('VACUUM ANALYZE');

    const { id, email, token } = team.owner;
    const [{ daemon }] = cast.agents;
    return {
      workspace: team.workspace,
      owner: { id, email: `first-${email}`, token },
      daemon: { id: daemon.id, runtimeId: daemon.runtimeId },
      agent: idOf(cast.agents[0]),
      squad: idOf(cast.squad),
      label: idOf(cast.labels[0]),
      project: idOf(cast.projects[0]),
      property: idOf(cast.property),
      autopilot: idOf(cast.autopilot),
      issue: { id: long.issue.id, identifier: long.issue.identifier },
      comment: idOf(long.root),
      task: long.task,
    };
  } finally {
    await world.stop();
  }
}

export type Landmarks = Awaited<ReturnType<typeof fill>>;
