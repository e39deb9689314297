import { lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Claim } from '../../api/types.js';
import { messageOf } from '../../errors.js';
import type { Environment } from '../environments/environment.js';
import { localFailure } from '../environments/local-directory.js';
import { checkOut } from './checkout.js';
import type { ConfinedGit } from './confined-git.js';
import { repoName } from './repo-cache.js';
import { bundleWork } from './save-work.js';

const MAX_FILES = 2000;
const MAX_MIB = 200;

const INSPECT = `cd "$1"
[ -z "$(git rev-parse --show-prefix)" ] || { echo 'It is not the top of its repository.' >&2; exit 1; }
git rev-parse --path-format=absolute --git-common-dir --verify HEAD
git for-each-ref --format='%(objectname) refs/remotes/origin/%(refname:strip=2)' refs/heads`;

const LIST_CHANGES = `git -C "$1" status --porcelain -z --no-renames --untracked-files=all`;

// The user's files are read into the copy's index, so theirs is not touched.
const COPY_CHANGES = `cd "$1"
git -C "$2" --git-dir="$PWD/.git" --work-tree=. update-index --add --remove --replace -z --stdin
git diff --cached --quiet || git commit --quiet --message 'Start from the uncommitted changes in the local directory'
git update-ref refs/multica/start HEAD
git read-tree refs/multica/base
git read-tree --reset -u HEAD`;

const HAND_OVER = `bundle=$2 branch=$3
git --git-dir="$1" bundle list-heads "$bundle" | while read -r _ ref; do
  name=\${ref#refs/heads/}
  [ "$name" = "$branch" ] || name=$branch-$name
  git --git-dir="$1" fetch --quiet --no-write-fetch-head --no-tags --no-auto-gc "$bundle" "$ref:refs/heads/$name"
  echo "$name"
done`;

// A repository inside it has not been handed over, so then it stays.
const REMOVE = `[ -n "$(find "$1" -mindepth 2 -name .git | head -n 1)" ] || rm -rf "$1"`;

/** A task's own copy of a user's repository, as they see it. Its work comes back to them as a branch. */
export class LocalCopy {
  private constructor(
    readonly path: string,
    readonly branch: string,
    private readonly gitDir: string,
  ) {}

  static async make(git: ConfinedGit, claim: Claim, directory: string, { workdir }: Environment): Promise<LocalCopy> {
    const facts = await git.run(INSPECT, [directory]).catch((error: unknown) => {
      throw localFailure(`In worktree mode, ${directory} must be a git repository with a commit. ${messageOf(error)}`);
    });
    const [gitDir = '', commit = '', ...refs] = facts.split('\n');
    const changes = (await git.run(LIST_CHANGES, [directory])).split('\0').filter(Boolean);
    const paths = changes.map((change) => change.slice('XY '.length));
    if (paths.length > MAX_FILES || sizeOf(directory, paths) > MAX_MIB * 1024 * 1024)
      throw localFailure(
        `${directory} has uncommitted changes beyond ${MAX_FILES} files or ${MAX_MIB} MiB: commit or ignore some.`,
      );

    const source = { url: directory, gitDir, refs: refs.join('\n'), base: { commit, ref: commit } };
    const { name, branch, kept } = await checkOut(git, claim, repoName(directory), source);
    const path = join(workdir, name);
    // An interrupted run left its work in this copy, and this run goes on from there.
    if (!kept) await git.run(COPY_CHANGES, [path, directory], { input: paths.map((one) => `${one}\0`).join('') });
    return new LocalCopy(path, branch, gitDir);
  }

  /** Commits what is left, gives the user's repository the branch, and removes the copy. `undefined` if nothing changed. */
  async handOver(git: ConfinedGit, { root }: Environment): Promise<string | undefined> {
    const { path, branch, gitDir } = this;
    const bundle = join(root, 'work.bundle');
    try {
      const handed = (await bundleWork(git, path, bundle))
        ? await git.run(HAND_OVER, [gitDir, bundle, branch], { writable: [gitDir], readable: [bundle] })
        : '';
      await git.run(REMOVE, [path]);
      const branches = handed.split('\n').filter(Boolean);
      return branches.includes(branch) ? branch : branches[0];
    } catch (error) {
      throw localFailure(`The run's work could not be committed, and is still in ${path}. ${messageOf(error)}`);
    } finally {
      rmSync(bundle, { force: true });
    }
  }
}

function sizeOf(directory: string, paths: string[]): number {
  const bytesIn = (path: string): number => {
    try {
      return lstatSync(join(directory, path)).size;
    } catch {
      // It was deleted.
      return 0;
    }
  };
  return paths.reduce((sum, path) => sum + bytesIn(path), 0);
}
