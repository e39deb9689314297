import { statSync } from 'node:fs';
import { ELSEWHERE } from './checkout.js';
import type { ConfinedGit } from './confined-git.js';

const HAS_WORK = `cd "$1"
git status --porcelain --untracked-files=normal
git rev-list -n 1 --all --not ${ELSEWHERE}`;

// Everything goes onto a branch: leftovers, a detached head and each stash.
const BUNDLE = `cd "$1"
git add --all
git diff --cached --quiet || git commit --quiet --message 'Save what the agent left uncommitted'
git symbolic-ref --quiet HEAD > /dev/null || git branch --force detached
for stash in $(git stash list --format=%H); do git branch --force "stash-$stash" "$stash"; done
stray=$(git rev-list -n 1 --all --not --branches ${ELSEWHERE})
[ -z "$stray" ] || { echo "Commit $stray is on no branch." >&2; exit 1; }
work=$(git rev-list -n 1 --branches --not ${ELSEWHERE})
[ -z "$work" ] || git bundle create --quiet - --branches --not refs/multica/base`;

/** Whether a repository holds anything uncommitted or unpushed. If git cannot say, it does. */
export const hasWork = (git: ConfinedGit, path: string): Promise<boolean> =>
  git.run(HAS_WORK, [path]).then(Boolean, () => true);

/** Commits a checkout's leftovers and writes all its branches to a bundle. False if it holds no work of its own. */
export async function bundleWork(git: ConfinedGit, path: string, bundle: string): Promise<boolean> {
  await git.run(BUNDLE, [path], { toFile: bundle });
  return statSync(bundle).size > 0;
}
