import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { createServer as createSocketServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import type { Machine } from '../support/machine.js';
import { eventually } from '../support/scratch.js';
import { mention } from '../support/world.js';
import { writeFiles } from './git.js';
import { onLinux, sleepers, useStage } from './stage.js';

const { world, cleanups, setUp } = useStage();

function breakBubblewrap(machine: Machine) {
  writeFileSync(join(machine.bin, 'bwrap'), '#!/bin/sh\necho "no user namespaces" >&2\nexit 1\n', { mode: 0o755 });
}

describe('a confined run', () => {
  onLinux("cannot read the daemon's token or another run's files, or write outside its own folder", async () => {
    const { machine, start, outputOf } = await setUp();
    machine.env.MULTICA_DAEMON_SECRET = 'only in the daemon';
    const { agent, runtime } = await start();
    writeFileSync(join(machine.home, 'notes.txt'), 'readable');
    const earlier = (await outputOf(agent, `echo private > secret.txt; echo '{"planted":1}' > ~/.claude.json`)).run
      .work_dir;
    expect(readFileSync(join(machine.home, '.claude.json'), 'utf8')).not.toContain('planted');

    const tries = {
      token: 'cat ~/.multica/config.json',
      sibling: `cat ${earlier}/secret.txt`,
      session: `grep -rq 'echo priv''ate > secret' ~/.claude`,
      bookkeeping: 'cat ../environment.json',
      'write-hook': 'echo {} > ~/.claude/settings.json',
      daemon: 'grep -q MULTICA_DAEMON_SECRET /proc/*/environ',
      'write-home': 'touch ~/planted',
      'write-system': 'touch /usr/planted',
      'read-home': 'cat ~/notes.txt',
      'write-workdir': 'touch mine',
      'write-tmp': 'touch "$TMPDIR/mine"',
      'be-root': 'test "$(id -u)" = 0',
    };
    const script = Object.entries(tries).map(([name, command]) => `(${command}) >/dev/null 2>&1 && echo ${name}`);
    expect((await outputOf(agent, `${script.join('\n')}\ntrue`)).output.split('\n')).toEqual([
      'read-home',
      'write-workdir',
      'write-tmp',
    ]);
    expect([runtime.metadata.confinement, existsSync(join(earlier, 'secret.txt'))]).toEqual(['confined', true]);
  });

  onLinux("keeps the user's toolchains, git settings and SSH agent, and the agent CLI's login", async () => {
    const { machine, start, outputOf } = await setUp();
    const sshAgent = createSocketServer((socket) => socket.end('signed')).listen(join(machine.dir, 'agent.sock'));
    cleanups.push(() => sshAgent.close());
    writeFiles(machine.home, {
      '.gitconfig': '[user]\nname = Grace\n',
      '.tools/bin/hello': '#!/bin/sh\necho hello\n',
      '.claude/settings.json': JSON.stringify({ apiKeyHelper: 'cat ~/.claude/key' }),
      '.claude/key': 'scripted',
    });
    chmodSync(join(machine.home, '.tools/bin/hello'), 0o755);
    machine.env.PATH += `:${machine.home}/.tools/bin`;
    machine.env.SSH_AUTH_SOCK = join(machine.dir, 'agent.sock');
    delete machine.env.ANTHROPIC_API_KEY;
    const askAgent = `node -e "net.connect(process.env.SSH_AUTH_SOCK).pipe(process.stdout)"`;
    expect((await outputOf((await start()).agent, `hello; git config user.name; ${askAgent}`)).output).toBe(
      'hello\nGrace\nsigned',
    );
  });

  it("gets its own variables, and none of the daemon's or the server's", async () => {
    const { machine, start, outputOf } = await setUp();
    Object.assign(machine.env, { DATABASE_URL: 'leak', PGPASSWORD: 'leak', MULTICA_SECRET_KEY: 'leak', EDITOR: 'ed' });
    const { agent, daemon } = await start([], {
      name: 'Ada',
      custom_env: { REGION: 'north', multica_task_id: 'leak', HOME: '/leak' },
    });
    const { output } = await outputOf(
      agent,
      'env | grep -c leak; echo "$REGION $EDITOR $MULTICA_AGENT_NAME"; echo "$MULTICA_TOKEN ~ $HOME/x"',
    );
    expect(output).toBe('0\nnorth ed Ada\n[REDACTED MULTICA TOKEN] ~ ~/x');
    expect(daemon.output).toMatch(/may not set .*HOME/);
  });
});

describe.each([
  ['confined', []],
  ['unconfined', ['--no-sandbox']],
])('the processes of a run that is %s', (_mode, flags) => {
  const seconds = `3000.${flags.length}${process.pid}`;

  onLinux('all end when it is cancelled, even one that has left its session', async () => {
    const { model, team, machine, start } = await setUp();
    machine.installForEveryone();
    const { agent } = await start(flags);
    model.play([{ shell: `(trap '' TERM; setsid sleep ${seconds} &) ; sleep ${seconds}` }]);
    const issue = await team.issueFor(agent);
    await eventually(() => expect(sleepers(seconds)).toHaveLength(2), 60_000);
    expect((await machine.json('issue', 'cancel-task', issue.identifier)).status).toBe('cancelled');
    await eventually(() => expect(sleepers(seconds)).toEqual([]));
  });

  onLinux('are gone once a daemon that was killed has started again', async () => {
    const { model, team, machine, start } = await setUp();
    machine.installForEveryone();
    const { agent, daemon } = await start(flags);
    model.play([{ shell: `setsid -w sleep ${seconds}` }, { hang: true, times: 'always' }]);
    await team.issueFor(agent);
    await eventually(() => expect(sleepers(seconds)).toHaveLength(1), 60_000);
    await daemon.stop('SIGKILL');
    await start(flags);
    expect(sleepers(seconds)).toEqual([]);
  });

  onLinux('do not outlive its normal end', async () => {
    const { machine, start, outputOf } = await setUp();
    machine.installForEveryone();
    const { agent } = await start(flags);
    expect((await outputOf(agent, `(setsid sleep ${seconds} >/dev/null 2>&1 &); sleep 0.2; echo started`)).output).toBe(
      'started',
    );
    expect(sleepers(seconds)).toEqual([]);
  });
});

describe('the daemon', () => {
  it("on a machine that cannot confine, runs its own user's task and fails anyone else's with the way to fix it", async () => {
    const { team, machine, start, outputOf } = await setUp();
    breakBubblewrap(machine);
    machine.installForEveryone();
    const { agent, runtime } = await start();
    expect(runtime.metadata.confinement).toBe('own_tasks_only');
    expect((await outputOf(agent, 'test "$(id -u)" != 0 && echo mine')).output).toBe('mine');

    const issue = await team.issueFor(agent, {}, await team.member());
    expect(await machine.runReaches(issue.identifier, 'failed')).toMatchObject({
      failure_reason: 'sandbox_required',
      error: expect.stringContaining('--no-sandbox'),
    });
  });

  it('says what to do when Claude Code is missing', async () => {
    const { machine } = await setUp();
    machine.env.MULTICA_CLAUDE_PATH = join(machine.bin, 'nothing');
    expect(await machine.run(['daemon', 'start', '--foreground'])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/^Claude Code was not found: install it [^\n]*\nNo agent CLI was found/),
    });
  });

  it('says what to do when Claude Code is signed out, at start-up and on the issue', async () => {
    const { team, machine, start } = await setUp();
    delete machine.env.ANTHROPIC_API_KEY;
    const { agent, daemon } = await start();
    expect(daemon.output).toContain('not signed in on this machine: run `claude auth login`');
    const issue = await team.issueFor(agent);
    expect((await machine.runReaches(issue.identifier, 'failed')).failure_reason).toBe(
      'agent_error.provider_auth_or_access',
    );
    expect(await team.comments(issue)).toMatchObject([
      { type: 'system', content: expect.stringContaining('claude auth login') },
    ]);
  });

  it('starts through an outage in mid-registration, and finds its work by polling when no socket gets through', async () => {
    let refusals = 4;
    const proxy = createServer((incoming, outgoing) => {
      const { method, headers, url } = incoming;
      if (url.endsWith('/recover-orphans') && refusals-- > 0) return outgoing.writeHead(503).end();
      incoming.pipe(
        request(world.server.url + url, { method, headers }, (answer) =>
          answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
        ),
      );
    }).on('upgrade', (_request, socket) => socket.destroy());
    await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
    cleanups.push(() => proxy.close());
    const { start, outputOf } = await setUp(`http://127.0.0.1:${proxy.address()['port']}`);
    expect((await outputOf((await start(['--poll-interval', '200ms'])).agent, 'echo polled')).output).toBe('polled');
  });

  it('delivers the transcript and the result of a run that ends while the server is away', async () => {
    const { model, team, machine, start } = await setUp();
    const { agent, daemon } = await start();
    model.play(async () => {
      await world.server.stop('SIGKILL');
      return { say: 'Nobody is listening.' };
    });
    const issue = await team.issueFor(agent);
    await eventually(() => expect(model.requests.map(({ kind }) => kind)).toContain('agent'), 60_000);
    await world.server.launch();
    const run = await machine.runReaches(issue.identifier, 'completed');
    expect(await team.owner.get(`/api/tasks/${run.id}/messages`)).toMatchObject([{ content: 'Nobody is listening.' }]);
    expect(await team.comments(issue)).toHaveLength(1);

    expect((await daemon.stop()).exitCode).toBe(0);
    expect((await team.owner.get('/api/runtimes')).at(-1).status).toBe('offline');
  });

  it('still delivers them, once, if it is killed before the server is back', async () => {
    const { model, team, machine, start } = await setUp();
    const { agent, daemon } = await start();
    model.play(async () => {
      await world.server.stop('SIGKILL');
      return { say: 'Written down.' };
    });
    const issue = await team.issueFor(agent);
    await eventually(() => expect(daemon.output).toContain('completed.'), 60_000);
    await daemon.stop('SIGKILL');
    await machine.start(['daemon', 'start', '--foreground'], 'The daemon keeps trying');
    await world.server.launch();

    const run = await machine.runReaches(issue.identifier, 'completed');
    expect(await team.owner.get(`/api/tasks/${run.id}/messages`)).toMatchObject([{ content: 'Written down.' }]);
    expect(await team.comments(issue)).toMatchObject([{ content: 'Written down.' }]);
    expect(await team.tasks(issue)).toMatchObject([{ usage: [{ output_tokens: 20 }] }]);
    await eventually(() => expect(readdirSync(join(machine.home, '.multica/spool'))).toEqual([]));
  });

  it.each([
    ['MULTICA_AGENT_IDLE_WATCHDOG', { hang: true }, 'idle_watchdog'],
    ['MULTICA_AGENT_TOOL_WATCHDOG', { shell: 'sleep 100' }, 'idle_watchdog'],
    ['MULTICA_AGENT_TIMEOUT', { hang: true, times: 'always' }, 'timeout'],
  ])('ends a run that passes %s', async (variable, step, reason) => {
    const { model, team, machine, start } = await setUp();
    machine.env[variable] = '1s';
    model.play([step]);
    const issue = await team.issueFor((await start()).agent);
    expect((await machine.runReaches(issue.identifier, 'failed')).failure_reason).toBe(reason);
  });

  it('gives the run that replaces a cancelled one the same workdir, once that one has stopped', async () => {
    const { model, team, start, ended, asked } = await setUp();
    const { agent } = await start();
    model.play([{ shell: 'echo begun > notes.txt' }, { hang: true }, { shell: 'cat notes.txt' }, { say: 'Done.' }]);
    const issue = await team.issue();
    const comment = await team.comment(issue, `${mention(agent)} Red.`);
    await eventually(() => expect(asked()).toHaveLength(2));
    await team.owner.put(`/api/comments/${comment.id}`, { content: `${mention(agent)} Blue.` });
    expect((await ended(issue)).output).toBe('begun');
  });

  it('registers in a workspace as soon as its user joins it', async () => {
    const { team, start } = await setUp();
    await start();
    const { id } = await team.owner.post('/api/workspaces', { name: 'Second', slug: `second-${team.workspace.slug}` });
    await eventually(
      async () => expect(await team.owner.get(`/api/runtimes?workspace_id=${id}`)).toHaveLength(1),
      5000,
    );
  });
});
