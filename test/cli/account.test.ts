import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from '@jest/globals';
import { useCli } from '../support/signed-in-cli.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const cli = useCli(world);

it('creates a token, signs in with it from standard input, signs out and revokes it', async () => {
  const token = await cli.text('token', 'create', '--name', 'ci', '--expires-in-days', '30');
  expect(await cli.text('token', 'list')).toMatch(new RegExp(`ci +${token.slice(0, 12)} +manage,daemon +all +\\d{4}-`));
  const login = ['--profile', 'ci', 'login', '--token', '--server-url', world.server.url];
  expect(await cli.run(login, { input: `${token}\r\n` })).toMatchObject({ exitCode: 0, stdout: '' });
  expect(await cli.run(['--profile', 'ci', 'auth', 'logout'])).toMatchObject({ stdout: '', stderr: 'Signed out.' });
  expect((await cli.run(['--profile', 'ci', 'auth', 'status'])).stderr).toContain('not signed in');
  await cli.text('token', 'revoke', 'ci');
  expect((await cli.run(login, { input: token })).exitCode).toBe(3);
  expect(await cli.run(login)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('Give a personal token') });
});

it('saves typed settings, clears them, and never shows the token', async () => {
  const file = join(cli.home, '.multica/config.json');
  expect(await cli.run(['config', 'set', 'max_concurrent_tasks', '4'])).toMatchObject({ exitCode: 0, stdout: '' });
  await cli.text('config', 'set', 'disable_auto_update', 'true');
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ max_concurrent_tasks: 4, disable_auto_update: true });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await cli.text('config', 'set', 'disable_auto_update', '');
  const shown = await cli.text('config');
  expect(shown).toMatch(/^max_concurrent_tasks: +4$[^]*^disable_auto_update: +\(not set\)$/m);
  expect([shown, shown.includes('mul_')]).toEqual([await cli.text('config', 'show'), false]);
  for (const bad of [['token', 'mul_x'], ['poll_interval', 'soon'], ['server_url', 'example.com'], ['device_name']])
    expect((await cli.run(['config', 'set', ...bad])).exitCode).toBe(1);
});

it("keeps a task's settings apart from the user's", async () => {
  const root = join(cli.home, 'task-config');
  mkdirSync(root);
  const env = { MULTICA_TASK_ID: 'x', MULTICA_TASK_CONFIG_ROOT: root };
  await cli.run(['config', 'set', 'device_name', 'inner'], { env });
  expect((await cli.run(['config'], { env })).stdout).toMatch(/server_url: +\(not set\)[^]*device_name: +inner/);
  expect(await cli.text('config')).not.toContain('inner');
  expect((await cli.run(['auth', 'logout'], { env })).stderr).toContain('cannot be used inside');
});

it('changes and clears the profile', async () => {
  await cli.text('user', 'profile', 'update', '--description', 'Short\\nanswers');
  expect((await cli.json('user', 'profile', 'get')).profile_description).toBe('Short\nanswers');
  expect((await cli.json('user', 'profile', 'update', '--clear')).profile_description).toBe('');
});

it('changes a workspace, named or current', async () => {
  const { stdout } = await cli.run(['workspace', 'update', '--context-stdin'], { input: 'Test everything.\n' });
  expect(JSON.parse(stdout).context).toBe('Test everything.');
  expect(await cli.json('workspace', 'get', cli.team.workspace.slug)).toEqual(JSON.parse(stdout));
  const twice = await cli.run(['workspace', 'update', '--context-stdin', '--description-stdin'], { input: 'x' });
  expect(twice.stderr).toContain('Only one flag');
});

it('invites people, who decline, accept, change role, leave or are removed', async () => {
  const guest = await world.person();
  const asGuest = async (...args: string[]) =>
    JSON.parse((await cli.run([...args, '--output', 'json'], { env: { MULTICA_TOKEN: guest.token } })).stdout);
  const invite = () => cli.json('workspace', 'member', 'invite', guest.email);

  const { id } = await invite();
  expect(await asGuest('invitation', 'list')).toMatchObject([{ id, role: 'member' }]);
  expect(await asGuest('invitation', 'decline', id)).toEqual({ id, declined: true });
  await invite();
  expect(await cli.text('workspace', 'invitation', 'list')).toContain(guest.email);
  await cli.text('workspace', 'invitation', 'revoke', guest.email);
  await invite();
  await asGuest('invitation', 'accept', 'Acme');
  await cli.text('workspace', 'member', 'set-role', guest.email, '--role', 'Admin');
  expect(await cli.text('workspace', 'member', 'list')).toMatch(
    new RegExp(`^USER ID +NAME +EMAIL +ROLE[^]*${guest.email} +admin`),
  );
  await asGuest('workspace', 'leave', cli.team.id);
  await cli.text('workspace', 'member', 'remove', (await cli.team.member()).email);
  expect(await cli.json('workspace', 'member', 'list')).toHaveLength(1);
});

it('adds, describes and removes repositories', async () => {
  const [shop, api] = ['https://git.example.com/shop.git', 'https://git.example.com/a,pi.git'];
  expect((await cli.json('repo', 'add', shop, '--url', api)).added).toEqual([{ url: api }, { url: shop }]);
  expect(await cli.json('repo', 'add', shop, '--description', 'Storefront')).toEqual({
    workspace_id: cli.team.id,
    updated: [{ url: shop, description: 'Storefront' }],
    repos: [{ url: api }, { url: shop, description: 'Storefront' }],
  });
  expect((await cli.run(['repo', 'remove', api, 'https://git.example.com/other.git'])).exitCode).toBe(1);
  expect((await cli.json('repo', 'rm', api)).removed).toEqual([{ url: api }]);
  expect(await cli.text('repo', 'list')).toMatch(/^URL +DESCRIPTION\n\S+shop.git +Storefront$/);
});

it('deletes a workspace only when its slug is typed', async () => {
  const { id } = await cli.json('workspace', 'create', '--name', 'Doomed', '--slug', 'doomed');
  expect((await cli.run(['workspace', 'delete', 'doomed'], { input: 'y\n' })).exitCode).toBe(1);
  expect((await cli.run(['workspace', 'delete', 'doomed'], { input: 'doomed\n' })).exitCode).toBe(0);
  expect((await cli.run(['workspace', 'get', id])).exitCode).toBe(4);
});

it('says how to choose a workspace when none is chosen', async () => {
  const env = { HOME: `${cli.home}/empty`, MULTICA_SERVER_URL: world.server.url, MULTICA_TOKEN: cli.team.owner.token };
  expect(await cli.run(['issue', 'list'], { env })).toMatchObject({
    exitCode: 5,
    stderr: expect.stringContaining('multica workspace switch'),
  });
});
