import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { GitServer } from '../../support/git-server.js';
import { useWorld } from '../../support/world.js';

const world = useWorld({ env: { MULTICA_OUTBOUND_ALLOW: '127.0.0.1/32' } });
const strict = useWorld();
const [host, redirector, unlisted] = [new GitServer(), new GitServer(), new GitServer()];
beforeAll(() => Promise.all([host.start(), redirector.start(), unlisted.start('127.0.0.2')]));
afterAll(() => [host, redirector, unlisted].forEach((server) => server.stop()));

const main = (name: string, description = 'Reads diffs') =>
  `---\nname: ${name}\ndescription: ${description}\n---\nBe kind.\n`;
const refusal = async (url: string, where = world) =>
  (await where.team()).owner.refusal('post', '/api/skills/import', { url });

it('imports a repository, and refreshes it over local edits', async () => {
  const team = await world.team();
  const creator = await team.member();
  const url = `${await host.publish('review', { 'SKILL.md': main('review'), 'old.md': 'Old' })}.git`;
  const skill = await creator.post('/api/skills/import', { url });
  expect(skill).toMatchObject({
    name: 'review',
    description: 'Reads diffs',
    source_url: url,
    files: [{ path: 'old.md', content: 'Old' }],
  });
  expect(await creator.refusal('post', '/api/skills/import', { url })).toMatchObject({
    status: 409,
    existing_skill: { id: skill.id },
  });

  const agent = await team.agent({ skill_ids: [skill.id] });
  await creator.put(`/api/skills/${skill.id}/files`, { path: 'mine.md', content: 'Local' });
  // Two files that are nearly the same travel as a delta.
  const long = Array.from({ length: 500 }, (_, i) => `Rule ${i}\n`).join('');
  await host.publish('review', { 'SKILL.md': main('critique', 'Newer'), 'a.md': long, 'b.md': `${long}More` });
  expect(await team.owner.post(`/api/skills/${skill.id}/refresh`)).toMatchObject({
    id: skill.id,
    created_by: creator.id,
    name: 'critique',
    description: 'Newer',
    files: [
      { path: 'a.md', content: long },
      { path: 'b.md', content: `${long}More` },
    ],
  });
  expect(await team.owner.get(`/api/agents/${agent.id}/skills`)).toMatchObject([{ id: skill.id }]);
});

it('imports one folder by its link, on a branch whose name has a slash', async () => {
  const { owner } = await world.team();
  const url = await host.publish('library', {
    'skills/a/SKILL.md': main('first'),
    'skills/b/SKILL.md': main('second'),
  });
  await host.publish('library', { 'skills/a/SKILL.md': main('draft') }, 'next/try');
  const imported = async (rest: string) =>
    (await owner.post('/api/skills/import', { url: url + rest, on_conflict: 'fail' })).skill.name;
  expect(await imported('/tree/main/skills/a/')).toBe('first');
  expect(await imported('/blob/main/skills/b/SKILL.md')).toBe('second');
  expect(await imported('/tree/next/try/skills/a')).toBe('draft');
  expect(await refusal(url)).toMatchObject({ status: 400, error: expect.stringContaining('several skills') });
  expect(await refusal(`${url}/tree/main/none`)).toMatchObject({
    status: 400,
    error: expect.stringContaining('no folder none'),
  });
  expect(await refusal(`${url}/tree/none/skills`)).toMatchObject({
    status: 400,
    error: expect.stringContaining('no branch or tag'),
  });
});

it('says why a repository cannot be imported', async () => {
  const linked = await host.publish('linked', { 'SKILL.md': main('linked'), out: { link: '../secret' } });
  expect(await refusal(linked)).toMatchObject({ status: 400, error: expect.stringContaining('symbolic link') });
  const huge = await host.publish('huge', { 'SKILL.md': main('huge'), 'zeros.png': Buffer.alloc(129 * 1024 * 1024) });
  expect(await refusal(huge)).toMatchObject({ status: 400, error: expect.stringContaining('expands to more than') });
  expect(await refusal(`${host.url}/team/missing`)).toMatchObject({
    status: 502,
    error: expect.stringContaining('public git repository'),
  });
  expect(await refusal(linked.replace('://', '://ada:secret@'))).toMatchObject({
    status: 400,
    error: expect.stringContaining('password'),
  });
});

describe('the address rule', () => {
  const notAllowed = { status: 400, code: 'address_not_allowed' };

  it('refuses loopback by default, by number or by name', async () => {
    const before = host.requests.length;
    for (const name of ['127.0.0.1', 'localhost', '2130706433'])
      expect(await refusal(`${host.url.replace('127.0.0.1', name)}/team/review`, strict)).toMatchObject(notAllowed);
    expect(host.requests).toHaveLength(before);
  });

  it('applies to each redirect', async () => {
    await host.publish('moved', { 'SKILL.md': main('moved') });
    const url = `${redirector.url}/team/moved`;
    redirector.redirectTo = host.url;
    expect(await (await world.team()).owner.post('/api/skills/import', { url })).toMatchObject({ name: 'moved' });
    redirector.redirectTo = unlisted.url;
    expect(await refusal(url)).toMatchObject(notAllowed);
    expect(unlisted.requests).toEqual([]);
    redirector.redirectTo = redirector.url;
    expect(await refusal(url)).toMatchObject({
      status: 502,
      error: expect.stringContaining('redirects too many times'),
    });
  });
});
