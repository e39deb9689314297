import { expect, it } from '@jest/globals';
import { cut, homeMask, Transcript } from './transcript.js';

it('cuts text on a character boundary', () => {
  expect([cut('aé😀', 6), cut('aé😀', 7), cut('aé😀', 2)]).toEqual(['aé', 'aé😀', 'a']);
});

it('masks the home folder, and not a path that merely starts like it', () => {
  expect(homeMask('/home/ada')('/home/ada/x /home/adam /mnt/home/ada "/home/ada"')).toBe(
    '~/x /home/adam /mnt/home/ada "~"',
  );
});

it('numbers entries in order, and keeps every batch within what the server takes', () => {
  const batches = [];
  const transcript = new Transcript(
    (messages) => void batches.push(messages),
    (text) => text,
  );
  const deep = Array.from({ length: 100 }).reduce((inner) => ({ inner }), {});
  transcript.add({ type: 'tool_result', output: 'x'.repeat(100_000) });
  transcript.add({ type: 'tool_use', input: deep });
  for (let i = 0; i < 20; i++) transcript.add({ type: 'text', content: 'y'.repeat(2_000_000) });
  transcript.close();

  const messages = batches.flat();
  expect(messages.map(({ seq }) => seq)).toEqual(Array.from({ length: 22 }, (_, i) => i + 1));
  expect(messages[0].output).toHaveLength(8192);
  expect(JSON.stringify(messages[1].input).split('{')).toHaveLength(33);
  expect(Math.max(...batches.map((batch) => JSON.stringify(batch).length))).toBeLessThan(2 * 1024 * 1024);
});
