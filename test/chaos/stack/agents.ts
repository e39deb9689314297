// What runs under the daemons. Each agent first says which marks its prompt holds, and ends with "Finished."
import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { commandIn, messagesIn, promptIn } from '../../scripted-model/conversation.js';
import type { Machine } from '../../support/machine.js';

export const marksIn = (text = ''): string[] => text.match(/mark-\d+/g) ?? [];

/** For the real Claude Code. On an issue it replies with the command that its prompt gives. */
export function claudeScript({ body }) {
  const prompt = promptIn(body);
  const lastTurn = JSON.stringify(messagesIn(body).findLast(({ role }) => role === 'user'));
  if (!lastTurn.includes('a coding agent working in Multica')) return { say: 'Finished.' };
  const post = commandIn(prompt, 'multica issue comment add');
  return { say: `Heard: ${marksIn(prompt).join(' ')}`, shell: `echo 'My reply.' > reply.md && ${post ?? 'true'}` };
}

export function installStandIn(machine: Machine) {
  rmSync(join(machine.bin, 'claude'));
  copyFileSync(join(import.meta.dirname, 'stand-in'), join(machine.bin, 'claude'));
}
