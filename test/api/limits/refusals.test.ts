import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { GitServer } from '../../support/git-server.js';
import { multica } from '../../support/server-process.js';
import { useWorld } from '../../support/world.js';
import { MiB, PROBES, SCIM_TOKEN } from './probes.js';

const world = useWorld({
  env: {
    NODE_OPTIONS: '--max-old-space-size=256',
    MULTICA_SCIM_TOKEN: SCIM_TOKEN,
    MULTICA_OUTBOUND_ALLOW: '127.0.0.1/32',
  },
});

const [, section] = readFileSync('docs/limits.md', 'utf8').split('\n## ');
const ROWS = section
  .match(/^\|.*/gm)
  .slice(2)
  .map((row) => row.split(/ *\| */).slice(1, -1));

it('tries every row of the table, and nothing else', () => {
  expect(ROWS.map(([thing]) => thing)).toEqual(Object.keys(PROBES));
});

it.each(ROWS)('%s: %s', async (thing, limit, refusal) => {
  const { send, far, adds } = PROBES[thing];
  const [figure, unit] = limit.split(' ');
  const bytes = { KiB: 1024, MiB }[unit];
  const most = Number(figure.replaceAll(',', '')) * (bytes ?? 1);
  const team = await world.team();

  for (let size = adds ? 1 : most; size <= most; size++) {
    const { status, error } = await send(team, size, most);
    expect({ size, status: Math.floor(Number(status) / 100), error }).toEqual({ size, status: 2 });
  }
  for (const size of far ? [most + 1, far] : [most + 1]) {
    const { status, error } = await send(team, size, most);
    expect([size, String(status)]).toEqual([size, refusal]);
    if (typeof status === 'string') continue;
    expect(error).toContain(bytes ? limit : ` ${figure} `);
  }
});

it('refuses a repository that expands past 128 MiB', async () => {
  const host = new GitServer();
  await host.start();
  try {
    const url = await host.publish('zeros', { 'SKILL.md': 'Body', 'zeros.dat': Buffer.alloc(128 * MiB) });
    const refusal = await (await world.team()).owner.refusal('post', '/api/skills/import', { url });
    expect(refusal).toEqual({ status: 400, error: expect.stringContaining('128 MiB') });
  } finally {
    host.stop();
  }
});

it('refuses a file that never ends, in a CLI with a heap of 64 MiB', async () => {
  const { owner, id } = await world.team();
  const { stderr } = await multica(['agent', 'env', 'set', 'Ada', '--custom-env-file', '/dev/zero'], {
    HOME: world.server.env.HOME,
    NODE_OPTIONS: '--max-old-space-size=64',
    MULTICA_SERVER_URL: owner.url,
    MULTICA_TOKEN: owner.token,
    MULTICA_WORKSPACE_ID: id,
  });
  expect(stderr).toContain('larger than the limit of 1 MiB');
});
