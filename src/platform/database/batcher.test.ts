import { expect, it } from '@jest/globals';
import { Batcher } from './batcher.js';
import { Turns } from './turns.js';

it('batches the jobs that come together, apart from a second of one subject', async () => {
  const batches: string[][] = [];
  const run = async (jobs: string[]) => (batches.push(jobs), jobs.map((job) => job.toUpperCase()));
  const batcher = new Batcher(new Turns(), run, (job) => job[0]);
  const results = await Promise.all(['a1', 'a2', 'b1'].map((job) => batcher.submit('', job)));
  expect([results, batches]).toEqual([
    ['A1', 'A2', 'B1'],
    [['a1', 'b1'], ['a2']],
  ]);
});

it('goes on behind a batch that never ends', async () => {
  const run = (jobs: string[]) => (jobs.includes('silent') ? new Promise<never>(() => {}) : Promise.resolve(jobs));
  const batcher = new Batcher(new Turns(), run, () => 'one subject');
  void batcher.submit('', 'silent');
  expect(await batcher.submit('', 'next')).toBe('next');
});
