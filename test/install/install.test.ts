import { cpSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, it } from '@jest/globals';
import { execa } from 'execa';
import { startScriptedModel } from '../scripted-model/server.js';
import { Machine } from '../support/machine.js';
import { mainJobScript, mentionAgent, resultOf } from '../support/main-job.js';
import { removeDir, ROOT, scratchDir } from '../support/scratch.js';

// Some faults show only in the installed package. This needs the npm registry, so it has a command of its own.
const scratch = scratchDir('install');
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_OPTIONS$)/.test(name)));
const run = execa({ env, extendEnv: false, cwd: scratch });

afterAll(() => removeDir(scratch));

async function packedTarball() {
  await run({ cwd: ROOT })`npm pack --pack-destination ${scratch}`;
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
}

/** A repository with the checkout's files as they are now, committed or not. */
async function gitUrl() {
  const repository = join(scratch, 'repository');
  const { stdout } = await run({ cwd: ROOT })`git ls-files -z --cached --others --exclude-standard`;
  const { stdout: deleted } = await run({ cwd: ROOT })`git ls-files -z --deleted`;
  for (const file of stdout.split('\0').filter((name) => !deleted.split('\0').includes(name))) {
    mkdirSync(dirname(join(repository, file)), { recursive: true });
    cpSync(join(ROOT, file), join(repository, file));
  }
  const git = run({ cwd: repository });
  await git`git init -q`;
  await git`git add .`;
  await git`git -c user.name=Test -c user.email=test@example.com commit -q -m Snapshot`;
  return `git+file://${repository}`;
}

it.each([
  ['npm pack', packedTarball],
  ['a git URL', gitUrl],
])(
  'runs the main job when installed from %s',
  async (_route, source) => {
    const prefix = join(scratch, source.name);
    await run`npm install --global --prefix ${prefix} ${await source()}`;
    const model = await startScriptedModel(mainJobScript);
    const machine = new Machine(model.url, join(prefix, 'bin/multica'));
    try {
      await machine.up();
      const { issue } = await mentionAgent(machine);
      expect(await resultOf(machine, issue)).toMatchObject({
        file: 'ahoy\n',
        replies: [{ content: 'It says ahoy now.' }],
      });
    } finally {
      await machine.remove();
      await model.close();
    }
  },
  400_000,
);
