import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { useCli } from '../support/signed-in-cli.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const cli = useCli(world);

describe('parsing', () => {
  it('takes global flags before the command, values that look like flags, =false, and the last of a repeat', async () => {
    const words = [
      '--workspace-id',
      cli.team.id,
      'issue',
      '--debug=false',
      'create',
      '--title=ignored',
      '--title',
      '--description',
      '--description',
      '-h',
      '--no-start=false',
    ];
    expect(await cli.json(...words)).toMatchObject({ title: '--description', description: '-h' });
  });

  it.each([
    [['issue', 'craete'], /no command "multica issue craete"/],
    [['issue', 'get'], /The issue is missing/],
    [['issue', 'get', 'A-1', 'A-2'], /one argument too many/],
    [['issue', 'list', '--colour'], /no flag --colour/],
    [['issue', 'list', '--limit', 'ten'], /--limit: Expected an integer/],
    [['issue', 'create'], /--title is required/],
    [['issue', 'get', '..'], /not an issue key/],
    [['issue', 'comment', 'add', 'A-1', '--content', 'a', '--content-stdin'], /cannot be combined/],
    [['--profile', '../x', 'issue', 'list'], /profile name/],
  ])('refuses %j on stderr with exit code 1', async (args, message) => {
    expect(await cli.run(args)).toMatchObject({ exitCode: 1, stdout: '', stderr: expect.stringMatching(message) });
  });
});

describe('errors', () => {
  it("have an exit code for each kind, and show the server's reason", async () => {
    const { identifier } = await cli.json('issue', 'create', '--title', 'Twin');
    const outcome = async (args: string[], env = {}) => {
      const { exitCode, stdout, stderr } = await cli.run(args, { env });
      return [exitCode, stdout + stderr];
    };
    expect(await outcome(['issue', 'create', '--title', 'Twin'])).toEqual([
      1,
      expect.stringMatching(`^${identifier} is open`),
    ]);
    expect(await outcome(['issue', 'list'], { MULTICA_TOKEN: 'mul_nope' })).toEqual([
      3,
      expect.stringContaining('not valid'),
    ]);
    expect(await outcome(['issue', 'get', 'ACME-999'])).toEqual([4, 'Not found: issue not found']);
    expect(await outcome(['issue', 'status', identifier, 'later'])).toEqual([
      5,
      expect.stringMatching(/^Invalid request: status must be/),
    ]);
    expect(await outcome(['--profile', 'empty', 'issue', 'list'])).toEqual([
      1,
      expect.stringContaining('No server is set'),
    ]);
  });
});

describe('text', () => {
  const add = async (flags: string[], options = {}) =>
    cli.run(['issue', 'comment', 'add', (await cli.team.issue()).id, ...flags], options);
  const posted = async (flags: string[], options = {}) => JSON.parse((await add(flags, options)).stdout).content;

  it('has escapes when inline, and none from a file or stdin, where only a BOM and one final line break go', async () => {
    writeFileSync(join(cli.home, 'windows.md'), '\uFEFFone\\n\r\n\r\ntwo\r\n');
    expect(await posted(['--content', 'a\\nb\\\\n\\d'])).toBe('a\nb\\n\\d');
    expect(await posted(['--content-file', 'windows.md'])).toBe('one\\n\r\n\r\ntwo');
    expect(await posted(['--content-stdin'], { input: '文字\n\n' })).toBe('文字\n');
  });

  it.each([
    ['latin1.md', Buffer.from('café', 'latin1'), 'latin1.md is not UTF-8'],
    ['empty.md', '\n', 'empty.md is empty'],
    ['huge.md', 'x'.repeat(1024 * 1024 + 1), 'huge.md is larger than the limit of 1 MiB'],
  ])('is refused from %s, by name', async (name, content, message) => {
    writeFileSync(join(cli.home, name), content);
    expect(await add(['--content-file', name])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining(message),
    });
  });

  it('comes from outside the current directory, even through a link, only on request', async () => {
    const cwd = join(cli.home, 'inner');
    mkdirSync(cwd);
    writeFileSync(join(cli.home, 'outer.md'), 'Outside');
    symlinkSync('../outer.md', join(cwd, 'link.md'));
    expect((await add(['--content-file', 'link.md'], { cwd })).stderr).toContain('--allow-external-file');
    expect(await posted(['--content-file', 'link.md', '--allow-external-file'], { cwd })).toBe('Outside');
  });

  it('cannot send control codes to the terminal through a table', async () => {
    await cli.team.issue({ title: 'Red \u001b[31m\nalert', status: 'blocked' });
    expect((await cli.text('issue', 'list', '--status', 'blocked')).split('\n')[1]).toMatch(
      /^ACME-\d+ +Red \[31m alert +blocked/,
    );
  });
});

describe('inside a task', () => {
  it("never falls back to the user's login", async () => {
    const cwd = join(cli.home, 'task', 'repo');
    mkdirSync(join(cli.home, 'task', '.multica'), { recursive: true });
    mkdirSync(cwd);
    writeFileSync(join(cli.home, 'task/.multica/daemon_task_context.json'), '{"managed_by":"multica-daemon-task"}');
    const refused = { exitCode: 1, stderr: expect.stringContaining('MULTICA_TOKEN') };
    expect(await cli.run(['issue', 'list'], { cwd })).toMatchObject(refused);
    expect(
      await cli.run(['issue', 'list'], { env: { MULTICA_TASK_ID: 'x', MULTICA_TOKEN: cli.team.owner.token } }),
    ).toMatchObject(refused);
    expect((await cli.run(['admin', 'token', '--email', 'a@example.com'], { cwd })).stderr).toContain(
      'cannot be used inside',
    );
  });

  it('refuses links to local files, except in code', async () => {
    const worker = await cli.team.worker();
    const issue = await cli.team.issueFor(worker);
    const run = await worker.daemon.begin();
    const env = { MULTICA_TOKEN: run.auth_token, MULTICA_TASK_ID: run.id, MULTICA_SERVER_URL: world.server.url };
    const add = (content: string) => cli.run(['issue', 'comment', 'add', issue.id, '--content', content], { env });
    writeFileSync(join(cli.home, 'my shot.png'), '');
    for (const content of [
      '![shot](<my shot.png>)',
      '[log](file:///var/log/app.log)',
      `[gone](${cli.home}/gone.ts:12)`,
      `[node][ref]\n\n[ref]: ${process.execPath}`,
    ])
      expect(await add(content)).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining('only on this machine'),
      });
    const fine =
      '`![shot](<my shot.png>)` [site](https://example.com/a.png) [page](/acme/issues) [top](#top) [home](/)';
    expect((await add(fine)).exitCode).toBe(0);
    expect((await cli.run(['issue', 'comment', 'add', issue.id, '--content', '![shot](<my shot.png>)'])).exitCode).toBe(
      0,
    );
  });
});
