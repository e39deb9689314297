import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from '@jest/globals';
import { saveFile } from '../../cli/src/command/save-file.js';
import { removeDir, scratchDir } from '../support/scratch.js';
import { useCli } from '../support/signed-in-cli.js';
import { useWorld } from '../support/world.js';

const dataDir = scratchDir('files');
const world = useWorld({ env: { MULTICA_DATA_DIR: dataDir } });
const cli = useCli(world);
const save = (name: string, content) => writeFileSync(join(cli.home, name), content);
afterAll(() => removeDir(dataDir));

it('attaches files to an issue and a comment, and downloads the same bytes', async () => {
  const [name, bytes] = [`报告 "it's" 100%.bin`, randomBytes(3_000_000)];
  save(name, bytes);
  save('empty.txt', '');
  const { stdout, stderr } = await cli.run([
    'issue',
    'create',
    '--title',
    'Files',
    '--attachment',
    `${name},https://example.com/a.png`,
  ]);
  expect(stderr).toContain('Skipped https://example.com/a.png');
  const { identifier } = JSON.parse(stdout);
  const comment = await cli.json(
    'issue',
    'comment',
    'add',
    identifier,
    '--content',
    'Log',
    '--attachment',
    'empty.txt',
  );
  expect(comment.attachments).toMatchObject([{ filename: 'empty.txt', size_bytes: 0 }]);

  const { id } = (await cli.json('attachment', 'list', identifier)).find(({ filename }) => filename === name);
  const saved = JSON.parse(await cli.text('attachment', 'download', id, '-o', 'new/folder'));
  expect(saved).toEqual({ id, filename: name, path: join(cli.home, 'new/folder', name), size: '3000000' });
  expect(readFileSync(saved.path).equals(bytes)).toBe(true);
  await cli.text('attachment', 'delete', id);
  expect(await cli.run(['attachment', 'download', id])).toMatchObject({ exitCode: 4, stdout: '' });
});

it.each([
  ['missing.txt', 'There is no file missing.txt'],
  ['.multica', '.multica is not a file'],
  ['huge.bin', 'huge.bin is larger than the limit of 100 MiB'],
  [process.execPath, '--allow-external-file'],
])('files nothing when %s cannot be attached', async (path, message) => {
  save('huge.bin', '');
  truncateSync(join(cli.home, 'huge.bin'), 100 * 2 ** 20 + 1);
  const before = await cli.json('issue', 'list');
  expect(await cli.run(['issue', 'create', '--title', 'No', '--attachment', path])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(message),
  });
  expect(await cli.json('issue', 'list')).toEqual(before);
});

it('removes its uploads when the write is refused', async () => {
  save('orphan.txt', 'text');
  expect(
    (await cli.run(['issue', 'comment', 'add', 'ACME-999', '--content', 'x', '--attachment', 'orphan.txt'])).exitCode,
  ).toBe(4);
  expect(await world.sql(`SELECT id FROM attachments WHERE filename = 'orphan.txt'`)).toEqual([]);
});

it("sets an agent's picture", async () => {
  save('ada.gif', 'GIF89a');
  const agent = await cli.team.agent();
  const { agent_id, avatar_url } = await cli.json('agent', 'avatar', agent.name, '--file', 'ada.gif');
  expect(avatar_url).not.toBe(agent.avatar_url);
  expect((await cli.json('agent', 'get', agent_id)).avatar_url).toBe(avatar_url);
});

async function* bytesOf(text: string) {
  yield Buffer.from(text);
}

it.each([
  ['../../escape.txt', 'escape.txt'],
  ['/etc/absolute', 'absolute'],
  ['..\\windows.txt', 'windows.txt'],
  ['..', 'attachment'],
  ['red\u001b[31m\n.txt', 'red[31m .txt'],
  [`${'字'.repeat(200)}.md`, `${'字'.repeat(79)}.md`],
])('saves a file named %j directly in the chosen directory', async (name, expected) => {
  const folder = join(cli.home, 'names');
  expect((await saveFile(folder, name, bytesOf('x'))).path).toBe(join(folder, expected));
});

it('never replaces a file or writes through a link, and does not save the same bytes twice', async () => {
  const folder = join(cli.home, 'taken');
  mkdirSync(folder);
  writeFileSync(join(folder, 'notes.md'), 'mine');
  symlinkSync('../elsewhere', join(folder, 'notes (1).md'));
  for (let i = 0; i < 2; i++)
    expect((await saveFile(folder, 'notes.md', bytesOf('them'))).path).toBe(join(folder, 'notes (2).md'));
  expect([readFileSync(join(folder, 'notes.md'), 'utf8'), readdirSync(folder).length]).toEqual(['mine', 3]);
  expect(readdirSync(cli.home)).not.toContain('elsewhere');
});
