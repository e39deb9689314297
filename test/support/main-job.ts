import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandIn, promptIn, turnsIn } from '../scripted-model/conversation.js';
import type { Machine } from './machine.js';

export const DESCRIPTION = 'The greeting must say ahoy, as agreed on Tuesday.';
export const INSTRUCTIONS = 'Always sign your work as Ada the Careful.';

/** Reads the issue, writes a file and replies, with the commands that the prompt gives, exactly as written. */
export function mainJobScript({ body }) {
  const prompt = promptIn(body);
  return [
    { think: 'I should read it first.', shell: commandIn(prompt, 'multica issue get') },
    { shell: commandIn(prompt, 'multica issue comment list') },
    { shell: 'echo ahoy > greeting.txt' },
    {
      shell: `echo "It says ahoy now." > reply.md && ${commandIn(prompt, 'multica issue comment add')} && rm reply.md`,
    },
    { say: 'Finished.' },
  ][turnsIn(body)];
}

/** The user's part: an agent, an issue and a mention. */
export async function mentionAgent(machine: Machine) {
  const agent = await machine.json(
    'agent',
    'create',
    '--name',
    'Ada',
    '--runtime',
    'claude',
    '--instructions',
    INSTRUCTIONS,
  );
  const issue = await machine.json('issue', 'create', '--title', 'Reword the salutation', '--description', DESCRIPTION);
  const comment = await machine.json(
    'issue',
    'comment',
    'add',
    issue.identifier,
    '--mention',
    'Ada',
    '--content',
    'Please change the greeting.',
  );
  return { agent, issue, comment };
}

export async function resultOf(machine: Machine, issue) {
  const run = await machine.runReaches(issue.identifier, 'completed');
  const [, ...replies] = await machine.json('issue', 'comment', 'list', issue.identifier);
  return { run, replies, file: readFileSync(join(run.work_dir, 'greeting.txt'), 'utf8') };
}
