import { expect, it } from '@jest/globals';
import { eventually } from '../support/scratch.js';
import { useCli } from '../support/signed-in-cli.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const cli = useCli(world);

async function watch(args: string[], env = {}) {
  const child = cli.run(['issue', 'watch', ...args], { env });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (data) => (printed[name] += data));
  const shows = (name: string, text: string) => eventually(async () => expect(printed[name]).toContain(text));
  await shows('stderr', 'Watching');
  return { child, shows };
}

it("prints an issue's comments, changes and runs and no other's, until it is deleted", async () => {
  const [issue, other, worker] = [
    await cli.team.issue(),
    await cli.team.issue(),
    await cli.team.worker({ name: 'Ada' }),
  ];
  await world.settled();
  const { child, shows } = await watch([issue.identifier]);
  await cli.team.comment(other, 'Elsewhere');
  await cli.team.comment(issue, 'Red \u001b[31m\nalert');
  await cli.team.update(issue, { priority: 'high', assignee_type: 'agent', assignee_id: worker.id });
  await shows('stdout', 'is queued');
  await cli.team.owner.delete(`/api/issues/${issue.id}`);
  const { exitCode, stdout } = await child;
  expect([exitCode, stdout.includes('Elsewhere')]).toEqual([0, false]);
  expect(stdout).toMatch(
    /comment created: Red \[31m alert\n[^]*priority_changed: none → high\n[^]*Ada's run[^]*issue deleted/,
  );
});

it('misses and repeats nothing when the server restarts, and stops when its token is revoked', async () => {
  const [issue, { id, token }] = [await cli.team.issue(), await cli.team.owner.post('/api/tokens', { name: 'watch' })];
  const { child, shows } = await watch([issue.id, '--output', 'json'], { MULTICA_TOKEN: token });
  await cli.team.comment(issue, 'before');
  await shows('stdout', 'before');
  await world.server.stop();
  await shows('stderr', 'Reconnecting');
  child.kill('SIGSTOP');
  await world.server.launch();
  await cli.team.comment(issue, 'away');
  await world.settled();
  child.kill('SIGCONT');
  await shows('stdout', 'away');
  await cli.team.owner.delete(`/api/tokens/${id}`);
  const { exitCode, stdout } = await child;
  const frames = stdout.split('\n').map((line) => JSON.parse(line));
  expect([exitCode, frames.flatMap(({ payload }) => payload.comment?.content ?? [])]).toEqual([3, ['before', 'away']]);
});
