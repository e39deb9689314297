import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from '@jest/globals';
import { eventually, removeDir, scratchDir } from '../../support/scratch.js';
import { upload } from '../../support/upload.js';
import { useWorld } from '../../support/world.js';

const dataDir = scratchDir('uploads');
const world = useWorld({ env: { MULTICA_DATA_DIR: dataDir } });

afterAll(() => removeDir(dataDir));

const GIF = Buffer.from('GIF89a\x01\0\x01\0\0\0\0;');
const MiB = 1024 * 1024;

const download = (client, path: string, headers = {}) =>
  fetch(client.url + path, { headers: { ...client.headers, ...headers } });
const isStored = ({ id }) => existsSync(join(dataDir, 'uploads', id.slice(-2), id));

describe('an upload', () => {
  it('comes back byte for byte, whole or by range, under its own name', async () => {
    const { owner } = await world.team();
    const bytes = randomBytes(3 * MiB);
    const file = await upload(owner, '../../報告 1.bin', bytes);
    expect(file).toMatchObject({ status: 200, filename: '報告 1.bin', size_bytes: bytes.length });
    const whole = await download(owner, file.markdown_url);
    expect(bytes.equals(Buffer.from(await whole.arrayBuffer()))).toBe(true);
    expect(whole.headers.get('content-disposition')).toContain(`filename*=UTF-8''${encodeURIComponent('報告 1.bin')}`);
    const part = await download(owner, file.url, { range: 'bytes=10-19' });
    expect([part.status, Buffer.from(await part.arrayBuffer())]).toEqual([206, bytes.subarray(10, 20)]);
    expect((await download(owner, file.url, { range: `bytes=${4 * MiB}-` })).status).toBe(416);
  });

  it.each([
    ['picture.txt', GIF, 'image/gif', 'inline'],
    ['fake.png', '<script>alert(1)</script>', 'text/plain', 'attachment'],
    ['page.html', '<script>alert(1)</script>', 'text/html', 'attachment'],
    ['logo.SVG', '<?xml version="1.0"?><svg/>', 'image/svg+xml', 'attachment'],
    ['notes.md', '\uFEFF# Notes\r\n', 'text/markdown', 'attachment'],
    ['main.ts', 'export {};', 'text/plain', 'attachment'],
    ['empty', '', 'text/plain', 'attachment'],
  ])('of %s is typed by its content, and never runs as a page', async (name, content, type, disposition) => {
    const { owner } = await world.team();
    const file = await upload(owner, name, content);
    const response = await download(owner, file.url);
    expect([file.content_type, response.headers.get('content-disposition').split(';')[0]]).toEqual([type, disposition]);
    expect(response.headers.get('content-security-policy')).toContain('sandbox');
    expect(Buffer.from(await response.arrayBuffer())).toEqual(Buffer.from(content));
  });

  it('has a preview if it is text of at most 2 MiB', async () => {
    const { owner } = await world.team();
    const preview = async (name, content) =>
      download(owner, `/api/attachments/${(await upload(owner, name, content)).id}/content`);
    const [text, image, long] = [
      await preview('a.json', '{}'),
      await preview('a.gif', GIF),
      await preview('a.txt', 'x'.repeat(2 * MiB + 1)),
    ];
    expect([await text.text(), text.headers.get('x-original-content-type'), image.status, long.status]).toEqual([
      '{}',
      'application/json',
      415,
      413,
    ]);
  });

  it('over 100 MiB is refused', async () => {
    const { owner } = await world.team();
    expect(await upload(owner, 'big.bin', Buffer.alloc(100 * MiB + 1))).toMatchObject({
      status: 413,
      error: expect.stringContaining('100 MiB'),
    });
  });

  it.each([0, 10, MiB])('that breaks off after %i bytes is discarded at once', async (size) => {
    const { owner } = await world.team();
    const pending = () => world.sql(`SELECT id FROM discarded_files WHERE due_at > clock_now()`);
    const headers = { ...owner.headers, 'content-type': 'multipart/form-data; boundary=b' };
    const sending = request(`${owner.url}/api/upload-file`, { method: 'POST', headers }).on('error', () => {});
    sending.write(`--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n${'x'.repeat(size)}`);
    await eventually(async () => expect(await pending()).toHaveLength(1));
    sending.destroy();
    await eventually(async () => expect(await pending()).toEqual([]), 5000);
  });

  it('in a form that ends too soon is refused', async () => {
    const { owner } = await world.team();
    const cut = '--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\nHalf of it';
    const sender = owner.with({ 'content-type': 'multipart/form-data; boundary=b' });
    expect(await sender.refusal('post', '/api/upload-file', cut)).toMatchObject({ status: 400 });
  });

  it('outside any workspace is open to colleagues only', async () => {
    const [team, other] = [await world.team(), await world.team()];
    const { url } = await upload(world.anonymous.as(team.owner.token), 'me.gif', GIF);
    const statuses = await Promise.all(
      [team.owner, await team.member(), other.owner].map(async (client) => (await download(client, url)).status),
    );
    expect(statuses).toEqual([200, 200, 404]);
  });
});

describe('an attachment', () => {
  it("is linked only from the caller's own uploads, and only once", async () => {
    const [team, other] = [await world.team(), await world.team()];
    const [{ owner }, member] = [team, await team.member()];
    const [first, second, third, theirs] = await Promise.all([
      upload(owner, '1', '1'),
      upload(owner, '2', '2'),
      upload(owner, '3', '3'),
      upload(member, '4', '4'),
    ]);
    const issue = await team.issue({ attachment_ids: [first.id, theirs.id] });
    expect(issue.attachments).toMatchObject([{ id: first.id }]);
    expect((await team.issue({ attachment_ids: [first.id] })).attachments).toBeUndefined();
    const comment = await owner.post(`/api/issues/${issue.id}/comments`, {
      content: 'See',
      attachment_ids: [second.id],
    });
    expect(await team.comments(issue)).toMatchObject([{ attachments: [{ id: second.id, comment_id: comment.id }] }]);
    expect(
      (await owner.put(`/api/comments/${comment.id}`, { content: 'See', attachment_ids: [third.id] })).attachments,
    ).toMatchObject([{ id: third.id }]);
    expect((await owner.get(`/api/issues/${issue.id}/attachments`)).map(({ filename }) => filename).sort()).toEqual([
      '1',
      '3',
    ]);
    expect(await upload(other.owner, 'x', 'x', { issue_id: issue.id })).toMatchObject({ status: 403 });
    expect(await upload(other.owner, 'x', 'x', { comment_id: comment.id })).toMatchObject({ status: 403 });
  });

  it('loses its bytes with its comment or issue, as a refused or repeated upload does', async () => {
    const team = await world.team();
    const [issue, doomed] = [await team.issue(), await team.issue()];
    const comment = await team.comment(issue, 'See');
    const repeating = team.owner.with({ 'idempotency-key': 'once' });
    const kept = await upload(repeating, 'a', 'a', { issue_id: issue.id });
    expect((await upload(repeating, 'a', 'a', { issue_id: issue.id })).id).toBe(kept.id);
    const gone = [
      await upload(team.owner, 'b', 'b', { comment_id: comment.id }),
      await upload(team.owner, 'c', 'c', { issue_id: doomed.id }),
    ];
    expect(gone.map(isStored)).toEqual([true, true]);
    await team.owner.delete(`/api/comments/${comment.id}`);
    await team.owner.delete(`/api/issues/${doomed.id}`);
    await eventually(async () => expect(await world.sql('SELECT id FROM discarded_files')).toEqual([]));
    expect([kept, ...gone].map(isStored)).toEqual([true, false, false]);
  });

  it('has a signed link that needs no token, for 30 minutes', async () => {
    const { owner } = await world.team();
    const [{ id, download_url }, other] = [await upload(owner, 'a.txt', 'a'), await upload(owner, 'b.txt', 'b')];
    const statusOf = async (path: string) => (await download(world.anonymous, path)).status;
    expect([
      await statusOf(download_url),
      await statusOf(download_url.replace(id, other.id)),
      await statusOf(download_url.replace('exp=1', 'exp=2')),
    ]).toEqual([200, 403, 403]);
    await world.advanceClock(30 * 60 + 2);
    expect(await statusOf(download_url)).toBe(403);
  });
});
