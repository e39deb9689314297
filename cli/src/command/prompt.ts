import { Writable } from 'node:stream';
import { Flags } from '@oclif/core';

/** One line from standard input, or nothing if that has ended. A secret is not shown as it is typed. */
export async function ask(question: string, { secret = false } = {}): Promise<string> {
  const { createInterface } = await import('node:readline');
  const hidden = secret && process.stdin.isTTY;
  const lines = createInterface({
    input: process.stdin,
    terminal: hidden,
    output: new Writable({ write: (_chunk, _encoding, done) => done() }),
  });
  process.stderr.write(`${question} `);
  const answer = await new Promise<string>((resolve) => lines.once('line', resolve).once('close', () => resolve('')));
  lines.close();
  if (hidden || !process.stdin.isTTY) process.stderr.write('\n');
  return answer.trim();
}

export const yesFlag = Flags.boolean({ char: 'y', description: 'Do not ask first' });

export const confirms = async (question: string): Promise<boolean> => /^y(es)?$/i.test(await ask(`${question} [y/N]`));

export const NOT_CONFIRMED = 'Nothing was deleted. Answer y, or pass --yes.';
