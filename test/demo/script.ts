import { commandIn, promptIn, turnsIn } from '../scripted-model/conversation.js';
import type { Step } from '../scripted-model/script.js';

const REPLY = `Fixed. \\\`greet()\\\` now falls back to "world" when it is given no name, and both checks pass.

_This reply was scripted for the demo. No model wrote it._`;

/** Plays the same fix in every run. Like a model, it takes its commands from the prompt that it is given. */
export function demoScript(repository: string) {
  return ({ body }): Step => {
    const prompt = promptIn(body);
    const command = (start: string) => commandIn(prompt, start);
    const issue = /issue get (\S+)/.exec(prompt)[1];
    const steps: Step[] = [
      { say: 'I will read the issue first.', shell: command('multica issue get') },
      { shell: `multica issue status ${issue} in_progress` },
      {
        say: 'Now to reproduce it.',
        shell: `git clone -q ${repository} greeter && node greeter/check.js 2>&1 | grep -A4 AssertionError`,
      },
      {
        say: 'The name has no default.',
        shell: `sed -i.bak "s/greet(name)/greet(name = 'world')/" greeter/greet.js && rm greeter/*.bak && git -C greeter diff -U0 | tail -2`,
      },
      { shell: 'node greeter/check.js' },
      {
        shell: `cat > reply.md <<END\n${REPLY}\nEND\n${command('multica issue comment add')} --output table && rm reply.md`,
      },
      { shell: `multica issue status ${issue} in_review` },
      { say: 'The fix is made and my reply is in the thread.' },
    ];
    return { ...steps[Math.min(turnsIn(body), steps.length - 1)], delayMs: 400 };
  };
}
