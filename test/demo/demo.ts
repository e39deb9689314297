// The real product and the real Claude Code, with a script in place of the model. Everything it makes is temporary.
import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { untilStopped } from '../../cli/src/command/until-stopped.js';
import { startScriptedModel } from '../scripted-model/server.js';
import { Machine } from '../support/machine.js';
import { MULTICA, ROOT } from '../support/scratch.js';
import { demoScript } from './script.js';

const stopped = untilStopped();
const model = await startScriptedModel();
const machine = new Machine(model.url);

/** Runs a command as the user would, showing it and what it prints. */
async function show(...args: string[]) {
  console.log(`\n$ multica ${args.map((arg) => (/[^\w-]/.test(arg) ? `"${arg}"` : arg)).join(' ')}`);
  const { failed } = await machine.run(args, { stdout: 'inherit', stderr: 'inherit' });
  if (failed) throw new Error('That command failed.');
}

async function createRepository() {
  const repository = join(machine.home, 'greeter');
  cpSync(join(ROOT, 'test/demo/sample'), repository, { recursive: true });
  const git = execa({ cwd: repository, env: machine.env, extendEnv: false });
  await git`git init -q`;
  await git`git add .`;
  await git`git -c user.name=Demo -c user.email=demo@example.com commit -q -m Greet`;
  return repository;
}

async function play() {
  console.log('This demo runs the real Multica server and daemon, and the real Claude Code binary.');
  console.log(
    'The model is scripted: its words and commands are fixed, and no account or network is used.\n\nStarting...',
  );
  model.play(demoScript(await createRepository()));
  await machine.up();

  const table = ['--output', 'table'];
  await show('agent', 'create', '--name', 'Ada', '--runtime', 'claude', ...table);
  await show(
    'issue',
    'create',
    '--title',
    'greet() says Hello, undefined',
    '--description',
    'With no name, it should greet the world.',
    ...table,
  );
  await show('issue', 'comment', 'add', 'MAIN-1', '--mention', 'Ada', '--content', 'Could you fix this?', ...table);
  await show('issue', 'run-messages', 'MAIN-1', '--follow');
  await show('issue', 'read', 'MAIN-1');
  await show('issue', 'list');

  const [run] = await machine.json('issue', 'runs', 'MAIN-1');
  if (run.status !== 'completed') throw new Error(`The run is ${run.status}.`);
  console.log('\nThat was a scripted model. For a real one, sign in to Claude Code and run `npm start`.');
  if (!process.stdin.isTTY) return;

  console.log(`\nThe changed file is ${join(run.work_dir, 'greeter/greet.js')}. To look around, in another terminal:`);
  console.log(
    `  HOME=${machine.home} PATH=${dirname(MULTICA)}:"$PATH" multica issue list\nCtrl-C ends the demo and removes everything that it made.`,
  );
  await stopped;
}

try {
  await Promise.race([play(), stopped]);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
await machine.remove();
await model.close();
process.exit();
