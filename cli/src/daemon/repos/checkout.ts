// A checkout is a repository of the run's own that borrows its objects from a cache or from a user's repository.
// Unlike a linked worktree, it needs no right to write there, and shares no branch or commit with any other run.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Claim } from '../../api/types.js';
import { slugOf } from '../context/skills.js';
import { keyOf } from '../environments/environment.js';
import { foldersIn } from '../files/records.js';
import type { ConfinedGit } from './confined-git.js';
import type { Base } from './repo-cache.js';

const MAX_DESCRIBED = 10;

export interface CheckoutState {
  name: string;
  branch: string;
  dirty: boolean;
  behind?: number | undefined;
}

export interface Source {
  url: string;
  gitDir: string;
  /** Lines of `<object> <ref>`, for the checkout to have. */
  refs: string;
  base: Base;
}

/** Revision options for what exists outside the checkout. `refs/multica` holds what it was given to start from. */
export const ELSEWHERE = `--remotes --glob='refs/multica/*'`;

const CHECK_OUT = `name=$1 url=$2 source=$3 commit=$4 ref=$5 branch=$6 author=$7
folder=$name n=1
while { [ -e "$folder" ] || [ -L "$folder" ]; } &&
  [ "$(git config --file "$folder/.git/config" multica.source || :)" != "$source" ]; do
  n=$((n + 1)) folder=$name-$n
done
if [ ! -e "$folder" ]; then
  git init --quiet --template= "$folder"
  mkdir -p "$folder/.git/info" "$folder/.git/objects/info"
  printf '%s/objects\\n' "$source" > "$folder/.git/objects/info/alternates"
  [ ! -f "$source/shallow" ] || cp "$source/shallow" "$folder/.git/"
  printf '%s\\n' /.agent_context/ /.multica/ /reply.md > "$folder/.git/info/exclude"
  git -C "$folder" remote add -- origin "$url"
  git -C "$folder" config user.name > /dev/null || git -C "$folder" config user.name "$author"
  git -C "$folder" config user.email > /dev/null || git -C "$folder" config user.email agent@multica.invalid
  git -C "$folder" config multica.source "$source"
fi
cd "$folder"
git update-ref --no-deref --stdin
if git rev-parse --quiet --verify HEAD > /dev/null &&
  [ -n "$(git status --porcelain)$(git rev-list -n 1 HEAD --not ${ELSEWHERE})" ]; then
  printf '%s\\n' "$folder" "$(git rev-parse --abbrev-ref HEAD)" kept
  exit
fi
wanted=$branch
while [ -n "$(git for-each-ref "refs/heads/$branch" "refs/remotes/origin/$branch")" ]; do branch=$wanted-$(date +%s); done
git checkout --quiet --no-track -b "$branch" "$commit"
git update-ref refs/multica/base "$commit"
git config multica.base "$ref"
printf '%s\\n' "$folder" "$branch"`;

const DESCRIBE = `for name; do (
  cd "./$name" || exit
  branch=$(git rev-parse --abbrev-ref HEAD) || exit
  behind=$(git rev-list --count "HEAD..$(git config multica.base || echo '@{upstream}')" || :)
  printf '%s\\t%s\\t%s\\t%s\\n' "$name" "$branch" "$(git status --porcelain | head -c 1)" "$behind"
) 2> /dev/null || :; done`;

/** Makes a checkout in the workdir, or starts a new branch in the one that is there, unless that would leave work behind. */
export async function checkOut(
  git: ConfinedGit,
  claim: Claim,
  name: string,
  { url, gitDir, refs, base }: Source,
): Promise<{ name: string; branch: string; kept: boolean }> {
  const branch = `agent/${slugOf(claim.agent.name, 'agent', 30)}/${keyOf(claim.id)}`;
  const input = refs
    .split('\n')
    .filter(Boolean)
    .flatMap((line) => {
      const [object, ref = ''] = line.split(' ');
      return [...new Set([ref, ref.replace(/^refs\/tags\//, 'refs/multica/tags/')])].map(
        (to) => `update ${to} ${object}\n`,
      );
    })
    .join('');
  const args = [name, url, gitDir, base.commit, base.ref, branch, claim.agent.name];
  const [folder = '', current = '', kept] = (await git.run(CHECK_OUT, args, { input })).split('\n');
  return { name: folder, branch: current, kept: Boolean(kept) };
}

/** How the repositories in a workdir stand, including any that the agent cloned by itself. */
export async function describeCheckouts(git: ConfinedGit, workdir: string): Promise<CheckoutState[]> {
  const names = foldersIn(workdir).filter((name) => !/\p{Cc}/u.test(name) && existsSync(join(workdir, name, '.git')));
  if (names.length === 0) return [];
  const lines = (await git.run(DESCRIBE, names.slice(0, MAX_DESCRIBED))).split('\n').filter(Boolean);
  return lines.map((line) => {
    const [name = '', branch = '', change, behind] = line.split('\t');
    return { name, branch, dirty: Boolean(change), behind: behind ? Number(behind) : undefined };
  });
}
