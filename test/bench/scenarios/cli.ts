import { ok } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { MULTICA, removeDir, scratchDir } from '../../support/scratch.js';
import { Errors, median, round } from '../lib/measure.js';

const ROUNDS = 40;

/** The whole process of `multica issue get`, and in turn with it one of Node that does nothing. */
export async function* cli(workspace, options) {
  const issue = await workspace.addIssue();
  const env = {
    HOME: scratchDir('cli'),
    MULTICA_SERVER_URL: options.url,
    MULTICA_TOKEN: options.token,
    MULTICA_WORKSPACE_ID: workspace.id,
  };
  const errors = new Errors();
  const [bare, whole] = [[], []];
  const run = (times: number[], ...args: string[]) => {
    const start = performance.now();
    const { stdout } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
    times.push(performance.now() - start);
    return stdout;
  };
  for (let i = 0; i < ROUNDS; i++) {
    run(bare, '-e', '0');
    const printed = run(whole, MULTICA, 'issue', 'get', issue.identifier);
    await errors.attempt(() => ok(printed.includes(issue.title), 'the issue was not printed'));
  }
  removeDir(env.HOME);
  yield { p50_ms: round(median(whole)), more_ms: round(median(whole) - median(bare)), ...errors.summary() };
}
