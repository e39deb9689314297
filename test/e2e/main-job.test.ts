import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { turnsIn } from '../scripted-model/conversation.js';
import { startScriptedModel } from '../scripted-model/server.js';
import { Machine } from '../support/machine.js';
import { DESCRIPTION, INSTRUCTIONS, mainJobScript, mentionAgent, resultOf } from '../support/main-job.js';
import { eventually } from '../support/scratch.js';
import { onLinux } from './stage.js';

let model, machine: Machine, up, job;

beforeAll(async () => {
  model = await startScriptedModel();
  machine = new Machine(model.url);
  up = await machine.up();
});

afterAll(async () => {
  await machine.remove();
  await model.close();
});

describe('the main job, with the real Claude Code', () => {
  it('shows the transcript while the run is still going, and ends with the file changed and the reply in the thread', async () => {
    // The model holds back its last step until the follower has shown the first ones.
    let seenLive = '';
    model.play(async (request) => {
      await eventually(() =>
        expect(seenLive).toContain(turnsIn(request.body) < 4 ? '' : '> Bash: echo ahoy > greeting.txt'),
      );
      return mainJobScript(request);
    });
    job = await mentionAgent(machine);
    const following = machine.run(['issue', 'run-messages', job.issue.identifier, '--follow']);
    following.stdout.on('data', (data) => (seenLive += data));
    expect(await following).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/Finished\.$/),
      stderr: expect.stringContaining('The run is completed.'),
    });

    const { run, replies, file } = await resultOf(machine, job.issue);
    expect(file).toBe('ahoy\n');
    expect(run.work_dir).toBe(join(machine.home, 'multica_workspaces', run.workspace_id, run.id.slice(-12), 'workdir'));
    expect(replies).toMatchObject([
      { content: 'It says ahoy now.', author_id: job.agent.id, parent_id: job.comment.id, source_task_id: run.id },
    ]);
    expect(run.usage).toMatchObject([
      { provider: 'claude', input_tokens: 500, output_tokens: 100, cache_read_tokens: 200 },
    ]);

    const messages = await machine.json('issue', 'run-messages', run.id);
    expect(messages.map(({ seq }) => seq)).toEqual(messages.map((_, i) => i + 1));
    expect(messages.map(({ type }) => type)).toEqual([
      'thinking',
      ...Array(4).fill(['tool_use', 'tool_result']).flat(),
      'text',
    ]);
    expect(messages.filter(({ output }) => output?.startsWith('Exit code'))).toEqual([]);
  });

  it('gave the model the brief and the comment, and the description only once the agent had fetched it', () => {
    const [first, second] = model.requests
      .filter(({ kind }) => kind === 'agent')
      .map(({ body }) => JSON.stringify(body));
    for (const text of ['## Background Task Safety', INSTRUCTIONS, '[NEW COMMENT]', 'Please change the greeting.'])
      expect(first).toContain(text);
    for (const text of [DESCRIPTION, 'Reword the salutation']) expect(first).not.toContain(text);
    expect(second).toContain(DESCRIPTION);
    expect(JSON.stringify(model.requests)).not.toMatch(/m(at|ul)_[0-9a-f]{40}/);
  });
});

describe('multica up', () => {
  const dataDir = () => join(machine.home, '.multica/server');

  onLinux('keeps its database and its key out of the reach of a run', async () => {
    const cluster = realpathSync(join(dataDir(), 'postgres'));
    const [, , , port, sockets] = readFileSync(join(cluster, 'postmaster.pid'), 'utf8').split('\n');
    const paths = [join(sockets, `.s.PGSQL.${port}`), join(cluster, 'PG_VERSION'), join(dataDir(), 'secret.key')];
    expect(paths.filter(existsSync)).toEqual(paths);
    model.play([{ shell: `ls ${paths.join(' ')} 2> /dev/null | wc -l` }, { say: 'Done.' }]);
    const issue = await machine.json('issue', 'create', '--title', 'Look around', '--assignee', 'Ada');
    const run = await machine.runReaches(issue.identifier, 'completed');
    expect(await machine.json('issue', 'run-messages', run.id)).toMatchObject([{}, { output: '0' }, {}]);
  });

  it('keeps its token and key private, and refuses a second copy on the same data', async () => {
    for (const file of ['../config.json', 'secret.key']) expect(statSync(join(dataDir(), file)).mode & 0o077).toBe(0);
    expect(await machine.run(['up', '--port', '0'])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('already running'),
    });
  });

  it('stops everything on Ctrl-C, and has the same data after a restart', async () => {
    expect((await up.stop()).exitCode).toBe(0);
    expect(existsSync(join(dataDir(), 'postgres/postmaster.pid'))).toBe(false);
    expect((await machine.run(['issue', 'list'])).exitCode).toBe(2);
    expect(await machine.run(['admin', 'replay', '--verify'])).toMatchObject({ exitCode: 0 });

    up = await machine.up();
    expect((await resultOf(machine, job.issue)).replies).toHaveLength(1);
    expect(await machine.json('runtime', 'list')).toMatchObject([{ id: job.agent.runtime_id, status: 'online' }]);
  });

  it('starts Postgres again if it dies', async () => {
    process.kill(Number.parseInt(readFileSync(join(dataDir(), 'postgres/postmaster.pid'), 'utf8'), 10), 'SIGKILL');
    await eventually(() => expect(up.output).toContain('Starting it again'));
    expect(await eventually(() => machine.json('issue', 'get', job.issue.identifier))).toMatchObject({
      id: job.issue.id,
    });
  });

  it('after kill -9 in the middle of a run, takes over its Postgres and runs the task again', async () => {
    model.play([{ hang: true }]);
    const before = model.requests.length;
    const issue = await machine.json('issue', 'create', '--title', 'Interrupted', '--assignee', 'Ada');
    await eventually(() => expect(model.requests.slice(before).map(({ kind }) => kind)).toContain('agent'));
    await up.stop('SIGKILL');

    model.play([{ say: 'Second time lucky.' }]);
    up = await machine.up();
    await machine.runReaches(issue.identifier, 'completed');
    expect(await machine.json('issue', 'runs', issue.identifier)).toMatchObject([
      { attempt: 2 },
      { failure_reason: 'runtime_recovery' },
    ]);
    expect(await machine.json('issue', 'comment', 'list', issue.identifier)).toMatchObject([
      { content: 'Second time lucky.' },
    ]);
  });
});
