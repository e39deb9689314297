import { buffer } from 'node:stream/consumers';
import { beforeAll, describe, expect, it } from '@jest/globals';
import request from 'supertest';
import { ZipFile } from 'yazl';
import { checkAnswer } from '../../support/contract.js';
import { useWorld } from '../../support/world.js';

const world = useWorld();
const MiB = 1024 * 1024;
const MAIN = '---\nname: review\ndescription: Reads diffs\n---\n\nBe kind.\n';

function zip(files, modes = {}) {
  const archive = new ZipFile();
  for (const [path, content] of Object.entries<string | Buffer>(files)) {
    if (path.endsWith('/')) archive.addEmptyDirectory(path);
    else archive.addBuffer(Buffer.from(content), path, modes[path] && { mode: modes[path] });
  }
  archive.end();
  return buffer(archive.outputStream);
}

/** yazl refuses to write a harmful name, so one of the same length is put in afterwards. */
const renamed = (archive: Buffer, from: string, to: string) =>
  Buffer.from(archive.toString('latin1').replaceAll(from, to), 'latin1');

const many = (count: number, content: string | Buffer) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.dat`, content]));

async function upload(person, archive: Buffer, fields = {}, filename = 'upload.zip') {
  const { status, body } = await request(person.url)
    .post('/api/skills/import')
    .set(person.headers)
    .attach('file', archive, filename)
    .field(fields);
  checkAnswer('post', '/api/skills/import', status, body);
  return { ...body, http: status };
}

describe('an archive', () => {
  const clean = { 'SKILL.md': MAIN, 'docs/笔记.md': 'Notes' };

  it.each([
    ['with the skill at its top', clean],
    [
      'with one top-level folder',
      { 'review-main/': '', 'review-main/SKILL.md': MAIN, 'review-main/docs/笔记.md': 'Notes' },
    ],
    [
      'from macOS',
      {
        'r/SKILL.md': MAIN,
        'r/docs/笔记.md': 'Notes',
        'r/.DS_Store': 'x',
        '__MACOSX/r/._SKILL.md': 'x',
        'r/._SKILL.md': 'x',
      },
    ],
    ['with binary files', { ...clean, 'logo.png': Buffer.alloc(2 * MiB), 'data.bin': Buffer.from([1, 0, 255]) }],
    ['with CR line endings', { ...clean, 'SKILL.md': MAIN.replaceAll('\n', '\r') }],
    ['with no-break spaces, as pasted from a page', { ...clean, 'SKILL.md': MAIN.replaceAll(': ', ':\u00a0') }],
    ['with skill.md in lower case', { 'skill.md': MAIN, 'docs/笔记.md': 'Notes' }],
    ['with a BOM, CRLF and a blank line', { ...clean, 'SKILL.md': `\uFEFF\r\n${MAIN.replaceAll('\n', '\r\n')}` }],
  ])('%s imports', async (_kind, files) => {
    expect(await upload((await world.team()).owner, await zip(files))).toMatchObject({
      http: 201,
      status: 'created',
      skill: {
        name: 'review',
        description: 'Reads diffs',
        content: expect.stringContaining('Be kind.'),
        files: [{ path: 'docs/笔记.md', content: 'Notes' }],
      },
    });
  });

  it('with no front matter is named after its folder, or else its file', async () => {
    const { owner } = await world.team();
    expect((await upload(owner, await zip({ 'tidy/SKILL.md': 'Tidy up.' }))).skill.name).toBe('tidy');
    expect((await upload(owner, await zip({ 'SKILL.md': 'Plan.' }), {}, 'plan.skill')).skill.name).toBe('plan');
  });

  describe('is refused whole', () => {
    let owner;
    beforeAll(async () => {
      ({ owner } = await world.team());
    });

    it.each([
      [
        'with ..',
        async () => renamed(await zip({ ...clean, 'zz/out.md': 'x' }), 'zz/out', '../out'),
        /invalid relative path/,
      ],
      [
        'with an absolute path',
        async () => renamed(await zip({ ...clean, 'zz/out.md': 'x' }), 'zz/out', '/z/out'),
        /absolute path/,
      ],
      [
        'with a symbolic link',
        () => zip({ ...clean, link: '../secret' }, { link: 0o120777 }),
        /link is a symbolic link/,
      ],
      [
        'with a file over 1 MiB',
        () => zip({ ...clean, 'big.md': 'x'.repeat(MiB + 1) }),
        /big.md is larger than the limit of 1 MiB/,
      ],
      ['with 257 supporting files', () => zip({ 'SKILL.md': MAIN, ...many(257, 'x') }), /at most 256/],
      ['with over 8 MiB of text', () => zip({ 'SKILL.md': MAIN, ...many(9, 'x'.repeat(MiB)) }), /at most 8 MiB/],
      [
        'with a huge expansion of files that would be skipped',
        () => zip({ 'SKILL.md': MAIN, ...many(70, Buffer.alloc(MiB)) }),
        /expands to more than/,
      ],
      ['with no SKILL.md', () => zip({ 'README.md': 'x' }), /no SKILL.md/],
      ['with an empty SKILL.md', () => zip({ 'SKILL.md': '' }), /SKILL.md is empty/],
      ['with two skills', () => zip({ 'a/SKILL.md': MAIN, 'b/SKILL.md': MAIN }), /several skills/],
      ['with SKILL.md in UTF-16', () => zip({ 'SKILL.md': Buffer.from(MAIN, 'utf16le') }), /SKILL.md is not UTF-8/],
      [
        'with a text file in Latin-1',
        () => zip({ ...clean, 'notes.md': Buffer.from('café au lait', 'latin1') }),
        /notes.md is not UTF-8/,
      ],
      ['with broken front matter', () => zip({ 'SKILL.md': '---\nname: [\n---\n' }), /not valid YAML/],
      ['that is no zip', async () => Buffer.from('plain text'), /upload.zip is not a usable zip/],
    ])('%s', async (_kind, make, error) => {
      expect(await upload(owner, await make())).toEqual({ http: 400, error: expect.stringMatching(error) });
      expect(await owner.get('/api/skills')).toEqual([]);
    });

    it('that understates the size of a file', async () => {
      const archive = await zip({ 'SKILL.md': MAIN, 'big.md': 'x'.repeat(20 * MiB) });
      archive.writeUInt32LE(10, archive.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
      expect(await upload(owner, archive)).toMatchObject({ http: 400, error: expect.stringMatching(/too many bytes/) });
    });

    it('over 16 MiB', async () => {
      expect(await upload(owner, Buffer.alloc(16 * MiB + 1))).toMatchObject({
        http: 413,
        error: expect.stringContaining('16 MiB'),
      });
    });
  });
});

it('lets the caller choose what happens when the name is taken', async () => {
  const team = await world.team();
  const creator = await team.member();
  const { skill } = await upload(creator, await zip({ 'SKILL.md': MAIN, 'old.md': 'Old' }));
  const archive = await zip({ 'SKILL.md': MAIN, 'new.md': 'New' });
  const again = (person, on_conflict?) => upload(person, archive, on_conflict && { on_conflict });

  expect(await again(creator)).toMatchObject({
    http: 409,
    status: 'conflict',
    existing_skill: { id: skill.id, can_overwrite: true },
  });
  expect(await again(creator, 'skip')).toMatchObject({ http: 200, status: 'skipped' });
  expect(await again(creator, 'rename')).toMatchObject({ http: 201, skill: { name: 'review-2' } });
  expect(await again(creator, 'rename')).toMatchObject({ http: 201, skill: { name: 'review-3' } });
  expect(await again(team.owner, 'overwrite')).toMatchObject({ http: 403, status: 'failed' });
  expect(await again(creator, 'overwrite')).toMatchObject({
    http: 200,
    status: 'updated',
    skill: { id: skill.id, files: [{ path: 'new.md' }] },
  });
  expect(await creator.refusal('post', `/api/skills/${skill.id}/refresh`)).toMatchObject({ status: 422 });
});
