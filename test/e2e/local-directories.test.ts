import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { eventually } from '../support/scratch.js';
import { git, makeRepository, writeFiles } from './git.js';
import { onLinux, useStage } from './stage.js';

const stage = useStage();
const RULES = '\uFEFF# Our rules\r\nBe kind.';

async function setUp() {
  const staged = await stage.setUp();
  const { team, machine, model, ended } = staged;
  const folder = makeRepository(join(machine.home, 'my shop'), {
    'CLAUDE.md': RULES,
    'old.txt': 'old',
    'kept.txt': 'kept',
    '.gitignore': '.env\n',
  });
  const started = await staged.start(['--daemon-id', 'desk'], { name: 'Ada' });

  async function projectIn(execution_mode: string, local_path = folder) {
    const project = await team.owner.post('/api/projects', { title: 'Shop' });
    const resource_ref = { local_path, daemon_id: 'desk', execution_mode };
    await team.owner.post(`/api/projects/${project.id}/resources`, { resource_type: 'local_directory', resource_ref });
    return { project_id: project.id };
  }
  async function work(project, shell: string, status = 'completed') {
    model.play([{ shell }, { say: 'Done.' }]);
    const issue = await team.issueFor(started.agent, project);
    return { issue, ...(await ended(issue, status)) };
  }
  return { ...staged, ...started, folder, projectIn, work };
}

describe('a local directory, in place', () => {
  onLinux("is the working directory, and keeps the agent's changes and none of the daemon's files", async () => {
    const { agent, folder, projectIn, work, outputOf, asked } = await setUp();
    const first = await work(
      await projectIn('in_place'),
      'echo new > new.txt; grep -c Shop .multica/project/resources.json; (touch .git/hooks/pre-commit || mv .git gone) 2> /dev/null || echo guarded',
    );
    expect([first.run.work_dir, first.output]).toEqual([folder, '1\nguarded']);
    expect(JSON.stringify(asked()[0])).toMatch(/Be kind\..*## Project Context/);
    expect(readdirSync(folder).sort()).toEqual(['.git', '.gitignore', 'CLAUDE.md', 'kept.txt', 'new.txt', 'old.txt']);
    expect(readFileSync(join(folder, 'CLAUDE.md'), 'utf8')).toBe(RULES);
    expect((await outputOf(agent, 'true', first.issue)).run.result.session_id).toBe(first.run.result.session_id);
  });

  it('takes one task at a time, and is put right after the daemon is killed', async () => {
    const { agent, daemon, team, model, machine, folder, projectIn, asked } = await setUp();
    const project = await projectIn('in_place');
    model.play([{ hang: true, times: 'always' }]);
    const holder = await team.issueFor(agent, project);
    await eventually(() => expect(asked()).toHaveLength(1));
    const waiter = await team.issueFor(agent, project);
    await machine.runReaches(waiter.identifier, 'waiting_local_directory');
    await machine.json('issue', 'cancel-task', holder.identifier);
    await machine.runReaches(waiter.identifier, 'running');

    await daemon.stop('SIGKILL');
    await machine.json('issue', 'cancel-task', waiter.identifier);
    expect(git(folder, 'status', '--porcelain')).not.toBe('');
    await machine.start(['daemon', 'start', '--foreground'], 'The daemon is running');
    expect(git(folder, 'status', '--porcelain')).toBe('');
  });

  it('is refused if it is a home, a system folder, or missing', async () => {
    const { machine, projectIn, work } = await setUp();
    for (const path of [machine.home, '/etc', join(machine.home, '.multica'), join(machine.home, 'nothing')]) {
      const { run } = await work(await projectIn('in_place', path), 'true', 'failed');
      expect([path, run.failure_reason]).toEqual([path, 'local_directory_error']);
    }
  });
});

describe('a local directory, as a worktree', () => {
  it('starts from what the user sees, leaves their files and index alone, and hands back a branch', async () => {
    const { folder, projectIn, work } = await setUp();
    writeFiles(folder, { 'kept.txt': 'edited', 'new/idea.txt': 'idea', '.env': 'secret' });
    git(folder, 'add', 'kept.txt');
    rmSync(join(folder, 'old.txt'));
    const state = () => [
      statSync(join(folder, '.git/index')).mtimeMs,
      git(folder, '--no-optional-locks', 'status', '--porcelain', '--branch'),
    ];
    const [before, project] = [state(), await projectIn('worktree')];

    const { run, output } = await work(
      project,
      '(cd my-shop; echo $(LC_ALL=C ls -A) $(cat kept.txt new/idea.txt); echo done > result.txt)',
    );
    expect(output).toBe('.git .gitignore CLAUDE.md kept.txt new editedidea');
    expect([run.branch_name, git(folder, 'show', `${run.branch_name}:result.txt`)]).toEqual([
      `agent/ada/${run.id.slice(-12)}`,
      'done',
    ]);
    expect([state(), readdirSync(run.work_dir).includes('my-shop')]).toEqual([before, false]);

    expect((await work(project, 'true')).run.branch_name).toBeFalsy();
    expect(git(folder, 'branch').split('\n')).toHaveLength(2);
  });

  it('fails, and keeps the copy, if the work cannot be committed', async () => {
    const { projectIn, work } = await setUp();
    const { run } = await work(
      await projectIn('worktree'),
      'echo done > my-shop/result.txt; touch my-shop/.git/index.lock',
      'failed',
    );
    expect([run.error, readFileSync(join(run.work_dir, 'my-shop/result.txt'), 'utf8')]).toEqual([
      expect.stringContaining('is still in'),
      'done\n',
    ]);
  });

  it('fails if the directory is not a repository', async () => {
    const { folder, projectIn, work } = await setUp();
    rmSync(join(folder, '.git'), { recursive: true });
    expect((await work(await projectIn('worktree'), 'true', 'failed')).run).toMatchObject({
      failure_reason: 'local_directory_error',
      error: expect.stringContaining('must be a git repository with a commit'),
    });
  });
});
