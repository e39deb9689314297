import { describe, expect, it } from '@jest/globals';
import { FakeDaemon } from '../../support/fake-daemon.js';
import { useWorld } from '../../support/world.js';

const world = useWorld();

const repo = (url: string, more = {}) => ({ resource_type: 'github_repo', resource_ref: { url, ...more } });
const directory = (daemon, more = {}) => ({
  resource_type: 'local_directory',
  resource_ref: { local_path: '/srv/app', daemon_id: daemon.id, ...more },
});

describe('a project', () => {
  it('counts its issues, passes to sub-issues, and leaves them when deleted', async () => {
    const team = await world.team();
    const { owner } = team;
    const project = await owner.post('/api/projects', {
      title: 'Launch',
      lead_type: 'member',
      lead_id: owner.id,
      due_date: '2027-03-01',
    });
    expect(project).toMatchObject({ status: 'planned', priority: 'none', due_date: '2027-03-01' });
    const parent = await team.issue({ title: 'Twin', project_id: project.id });
    const child = await team.issue({ parent_issue_id: parent.id, status: 'done' });
    expect(child.project_id).toBe(project.id);
    expect((await team.issue({ title: 'Twin' })).project_id).toBeNull();
    expect(await owner.put(`/api/projects/${project.id}`, { lead_type: null, lead_id: null })).toMatchObject({
      issue_count: 2,
      done_count: 1,
      lead_id: null,
      due_date: '2027-03-01',
    });

    await owner.delete(`/api/projects/${project.id}`);
    expect(await owner.get(`/api/issues/${child.id}`)).toMatchObject({ project_id: null, revision: 2 });
  });

  it("is nothing to another workspace's issue", async () => {
    const [team, other] = [await world.team(), await world.team()];
    const { id } = await other.owner.post('/api/projects', { title: 'Theirs' });
    expect(await team.owner.refusal('post', '/api/issues', { title: 'New', project_id: id })).toMatchObject({
      status: 400,
    });
    expect(await team.owner.refusal('put', `/api/issues/${(await team.issue()).id}`, { project_id: id })).toMatchObject(
      { status: 400 },
    );
    expect(
      await team.owner.refusal('post', '/api/projects', { title: 'New', lead_type: 'member', lead_id: other.owner.id }),
    ).toMatchObject({ status: 400 });
  });

  it("gives a run its repositories in place of the workspace's, and its directory on that machine", async () => {
    const team = await world.team();
    await team.owner.patch(`/api/workspaces/${team.id}`, { repos: [{ url: 'https://git.example/all.git' }] });
    const resources = [
      repo('git@git.example:app.git', { ref: 'next' }),
      directory(team.daemon),
      directory({ id: 'elsewhere' }),
    ];
    const project = await team.owner.post('/api/projects', { title: 'Launch', description: 'Ship it', resources });
    await team.issueFor(await team.agent(), { project_id: project.id });
    const task = await team.daemon.begin();
    expect(task).toMatchObject({
      project_id: project.id,
      project_title: 'Launch',
      project_description: 'Ship it',
      repos: [{ url: 'git@git.example:app.git', ref: 'next' }],
      project_resources: resources.slice(0, 2),
    });
    const activity = (id: string) => team.owner.get(`/api/runtimes/${team.daemon.runtimeId}/usage?project_id=${id}`);
    await team.owner.post(`/api/daemon/tasks/${task.id}/usage`, { usage: [{ model: 'm', input_tokens: 5 }] });
    expect([await activity(project.id), await activity(team.id)]).toMatchObject([[{ input_tokens: 5 }], []]);
  });
});

describe('a resource', () => {
  async function setUp() {
    const team = await world.team();
    const project = await team.owner.post('/api/projects', { title: 'Launch' });
    const add = async (body, caller = team.owner) =>
      (await caller.refusal('post', `/api/projects/${project.id}/resources`, body)).status;
    return { team, project, add };
  }

  it('is refused twice, or in a wrong form', async () => {
    const { team, add } = await setUp();
    const app = repo('https://git.example/app.git');
    const attempts = [
      app,
      app,
      repo('--upload-pack=x'),
      { ...app, resource_type: 'wiki' },
      directory(team.daemon, { local_path: 'app' }),
      directory(team.daemon),
      directory(team.daemon, { local_path: '/other' }),
    ];
    const statuses = [];
    for (const attempt of attempts) statuses.push(await add(attempt));
    expect(statuses).toEqual([201, 409, 400, 400, 400, 201, 409]);
  });

  it("names a directory only by the hand of the machine's owner", async () => {
    const { team, project, add } = await setUp();
    const member = await team.member();
    expect(await add(directory(team.daemon), member)).toBe(403);
    await team.issueFor(await team.agent());
    expect(await add(directory(team.daemon), (await team.daemon.begin()).api)).toBe(403);

    // A member can register a machine under any id, which must not open the real one.
    await FakeDaemon.register(member, team.id, team.daemon.id);
    expect(await add(directory(team.daemon), member)).toBe(201);
    await team.issueFor(await team.agent(), { project_id: project.id });
    expect((await team.daemon.begin()).project_resources).toBeUndefined();
  });

  it('in worktree mode needs a daemon that can, when saved and when claimed', async () => {
    const { team, project, add } = await setUp();
    const worktree = directory(team.daemon, { execution_mode: 'worktree' });
    expect(await add(worktree)).toBe(422);
    await FakeDaemon.register(team.owner, team.id, team.daemon.id, 'local-worktree-v1');
    expect(await add(worktree)).toBe(201);
    const issue = await team.issueFor(await team.agent(), { project_id: project.id });
    expect(await team.daemon.claimAll()).toEqual([]);
    expect(await team.tasks(issue)).toMatchObject([{ status: 'cancelled' }]);
  });
});
