import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { installCli } from '../support/agent-clis.js';
import { eventually } from '../support/scratch.js';
import { onLinux, useStage } from './stage.js';

const { world, cleanups, setUp } = useStage();

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanups.unshift(() => server.close().closeAllConnections());
  return server.address().port;
}

describe('multica daemon', () => {
  it('starts in the background, says how it is, restarts and stops', async () => {
    const { team, machine } = await setUp();
    cleanups.push(() => machine.run(['daemon', 'stop']));
    expect(await machine.json('daemon', 'status')).toEqual({ status: 'stopped' });
    expect((await machine.run(['daemon', 'start', '--no-auto-update'])).stderr).toMatch(
      /running as process \d+, with claude/,
    );
    const health = await machine.json('daemon', 'status');
    expect(health).toMatchObject({ status: 'running', agents: ['claude'], workspaces: [{ id: team.id }] });
    expect(await machine.run(['daemon', 'start'])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('already running'),
    });
    expect((await machine.run(['daemon', 'logs', '-n', '1'])).stdout).toMatch(/^\S+Z The daemon is running[^\n]*$/);

    expect((await machine.run(['daemon', 'restart', '--poll-interval', 'soon'])).exitCode).toBe(1);
    expect((await machine.json('daemon', 'status')).pid).toBe(health.pid);
    await machine.run(['daemon', 'restart', '--device-name', 'Desk two']);
    expect(await machine.json('daemon', 'status')).toMatchObject({
      device_name: 'Desk two',
      daemon_id: health.daemon_id,
    });
    expect(await machine.run(['daemon', 'stop'])).toMatchObject({ exitCode: 0, stderr: 'The daemon has stopped.' });
    expect((await team.owner.get('/api/runtimes')).at(-1).status).toBe('offline');
    expect(await machine.run(['daemon', 'status', '--profile', 'other', '--output', 'json'])).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining('unknown_profile'),
    });
  });

  onLinux('installs a unit with its flags and no secret', async () => {
    const { machine } = await setUp();
    const { stdout } = await machine.run(['daemon', 'install', '--device-name', '100% "$mine"']);
    const unit = readFileSync(stdout, 'utf8');
    expect(stdout).toBe(join(machine.home, '.config/systemd/user/multica-daemon.service'));
    expect(unit).toContain('"start" "--foreground" "--device-name=100%% \\"$$mine\\""');
    expect(unit).not.toMatch(/mul_|ANTHROPIC_API_KEY/);
  });
});

describe('multica doctor', () => {
  onLinux('passes on a working machine, and gives the fix for each failure', async () => {
    const { machine } = await setUp();
    expect(await machine.json('doctor')).toContainEqual({
      name: 'claude',
      status: 'ok',
      detail: expect.stringMatching(/^2\.1\.\d+ at /),
    });

    writeFileSync(join(machine.bin, 'bwrap'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
    Object.assign(machine.env, { MULTICA_TOKEN: 'mul_wrong', ANTHROPIC_API_KEY: '' });
    const { exitCode, stdout } = await machine.run(['doctor', '--output', 'json']);
    expect([exitCode, ...JSON.parse(stdout).filter(({ status }) => status === 'failed')]).toMatchObject([
      1,
      { name: 'login', detail: expect.stringContaining('multica login') },
      { name: 'claude', detail: expect.stringContaining('claude auth login') },
      { name: 'confinement', detail: expect.stringContaining('user namespaces') },
    ]);
  });
});

describe('a runtime profile', () => {
  it('makes a runtime of any CLI that speaks the Agent Client Protocol, with no restart', async () => {
    const { team, model, machine, start, outputOf } = await setUp();
    installCli(machine, 'gemini', model.url);
    machine.env.MULTICA_GEMINI_PATH = 'hidden';
    machine.env.MULTICA_SANDBOX_WRITE = join(machine.home, '.gemini');
    await start(['--heartbeat-interval', '200ms']);
    const fixed_args = ['--acp', '--skip-trust', '--model=gemini-2.5-pro'];
    const profile = await team.owner.post(`/api/workspaces/${team.id}/runtime-profiles`, {
      display_name: 'House agent',
      protocol_family: 'acp',
      command_name: 'house-agent',
      fixed_args,
    });
    const becomes = (status: string) =>
      eventually(async () => {
        const runtime = (await team.owner.get('/api/runtimes')).find(({ profile_id }) => profile_id === profile.id);
        expect(runtime.status).toBe(status);
        return runtime;
      });
    await becomes('offline');
    await machine.run(['runtime', 'profile', 'set-path', profile.id, '--path', join(machine.bin, 'gemini')]);
    const agent = await team.agent({ runtime_id: (await becomes('online')).id });
    expect((await outputOf(agent, 'grep -c .agent_context/skills AGENTS.md')).output).toBe('1');
    await machine.run(['runtime', 'profile', 'unset-path', profile.id]);
    await becomes('offline');
  });
});

describe('a server behind an authenticating proxy', () => {
  it('is reached by the CLI, the daemon and its runs, through a proxy and with a private CA', async () => {
    const { team, machine, outputOf } = await setUp();
    const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(machine.dir, name));
    const subject = ['-subj', '/CN=multica.test', '-addext', 'subjectAltName=DNS:multica.test'];
    execFileSync(
      'openssl',
      ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject],
      { stdio: 'ignore' },
    );
    const passes = [];
    const gate = createSecureServer({ key: readFileSync(key), cert: readFileSync(cert) }, (incoming, outgoing) => {
      const { method, headers, url } = incoming;
      passes.push({ url, pass: headers['x-gate-pass'] });
      if (headers['x-gate-pass'] !== 'sesame') return void outgoing.writeHead(403).end('No pass');
      incoming.pipe(
        request(world.server.url + url, { method, headers }, (answer) =>
          answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
        ),
      );
    });
    const [gatePort, tunnels] = [await listening(gate), []];
    const proxy = createServer().on('connect', ({ headers }, client) => {
      tunnels.push(headers);
      const upstream = connect(gatePort, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
      cleanups.unshift(() => [client, upstream].forEach((socket) => socket.destroy()));
      client
        .on('error', () => {})
        .pipe(upstream.on('error', () => {}))
        .pipe(client);
    });
    Object.assign(machine.env, {
      HTTPS_PROXY: `http://127.0.0.1:${await listening(proxy)}`,
      NO_PROXY: '127.0.0.1',
      MULTICA_DAEMON_POLL_INTERVAL: '200ms',
    });
    cleanups.push(() => machine.run(['daemon', 'stop']));

    const setup = () =>
      machine.run([
        'setup',
        'self-host',
        '--server-url',
        'https://multica.test',
        '--token',
        team.owner.token,
        '--header',
        'X-Gate-Pass: sesame',
      ]);
    expect(await setup()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('NODE_EXTRA_CA_CERTS') });
    machine.env.NODE_EXTRA_CA_CERTS = cert;
    expect(await setup()).toMatchObject({ exitCode: 0 });
    const agent = await team.agent({ runtime_id: (await team.owner.get('/api/runtimes')).at(-1).id });
    expect((await outputOf(agent, 'multica issue list --output json | grep -c identifier')).output).toBe('1');
    expect(passes).toContainEqual({ url: expect.stringContaining('/api/daemon/ws'), pass: 'sesame' });
    expect(JSON.stringify(tunnels)).not.toContain('sesame');

    await machine.run(['issue', 'list', '--server-url', 'https://multica.test:8443']);
    expect(passes).toContainEqual({ url: expect.stringContaining('/api/issues'), pass: undefined });
  });
});
