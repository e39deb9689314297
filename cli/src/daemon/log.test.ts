import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from '@jest/globals';
import { removeDir, scratchDir } from '../../../test/support/scratch.js';
import { writeLog } from './log.js';

const directory = scratchDir('log');
afterAll(() => removeDir(directory));

it('keeps a few full logs, and none that is too old', () => {
  const write = (line: string) =>
    writeLog({ profile: { directory }, log: { maxBytes: 1, backups: 2, days: 30 } } as never, line);
  const kept = () =>
    readdirSync(directory)
      .sort()
      .map((name) => readFileSync(join(directory, name), 'utf8').at(-2));
  ['a', 'b', 'c', 'd'].forEach(write);
  expect(kept()).toEqual(['d', 'c', 'b']);
  utimesSync(join(directory, 'daemon.log.1'), 0, 0);
  write('e');
  expect(kept()).toEqual(['e', 'd']);
});
