// A black-box load driver. It prints one line of JSON for each result, then our figures beside the original's.
// It exits 1 on any error or wrong answer.
import { Api, openPool } from './lib/api.js';
import { comparison } from './lib/comparison.js';
import { readOptions, UsageError } from './lib/options.js';
import { startTarget } from './lib/target.js';
import { Workspace } from './lib/workspace.js';
import { backlog } from './scenarios/backlog.js';
import { burst } from './scenarios/burst.js';
import { chat } from './scenarios/chat.js';
import { cli } from './scenarios/cli.js';
import { comments } from './scenarios/comments.js';
import { issues } from './scenarios/issues.js';
import { lifecycle } from './scenarios/lifecycle.js';
import { reads } from './scenarios/reads.js';
import { socket } from './scenarios/socket.js';
import { transcript } from './scenarios/transcript.js';
import { wake } from './scenarios/wake.js';

// In running order: those that need an idle server first, those that leave many rows behind last.
const SCENARIOS = { wake, cli, burst, lifecycle, comments, issues, transcript, socket, chat, reads, backlog };

/** Runs one scenario in a workspace of its own. */
async function runScenario(name, api, options, report) {
  let workspace;
  const print = (result) => {
    const ok = result.errors === 0;
    if (!ok) process.exitCode = 1;
    report({ scenario: name, ok, ...result });
  };
  try {
    workspace = await Workspace.create(api, name);
    for await (const result of SCENARIOS[name](workspace, options)) print(result);
  } catch (error) {
    print({ errors: 1, first_errors: [`aborted: ${error.message}`] });
  } finally {
    workspace?.close();
  }
}

async function runAll(given) {
  const results = [];
  const report = (result) => {
    results.push(result);
    console.log(JSON.stringify(result));
  };
  const target = given.url ? undefined : await startTarget();
  const options = { ...given, ...target?.access, readCosts: target?.readCosts };
  const pool = openPool(options.url);
  try {
    if (target) report({ scenario: 'calibration', ...(await target.calibrate()) });
    for (const name of options.only)
      await runScenario(name, new Api(pool, options.url, options.token), options, report);
    if (target) report({ scenario: 'memory', server_peak_mb: target.peakMemoryMb() });
    if (target) report({ scenario: 'round_trips', ...(await target.countRoundTrips()) });
  } finally {
    await pool.destroy();
    await target?.stop();
  }
  return results;
}

async function main() {
  const given = readOptions(process.argv.slice(2), Object.keys(SCENARIOS));
  const runs = [];
  while (runs.length < given.runs) runs.push(await runAll(given));
  if (!given.url) console.log(`\n${comparison(runs)}`);
}

try {
  await main();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
