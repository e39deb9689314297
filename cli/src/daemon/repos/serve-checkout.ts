import { join } from 'node:path';
import type { Claim } from '../../api/types.js';
import { UserError } from '../../errors.js';
import type { RunContext } from '../run/run-context.js';
import type { Workplace } from '../run/workplace.js';
import { checkOut } from './checkout.js';
import { canonicalUrl, RepoCache, repoName } from './repo-cache.js';

const REMOTE_ADDRESS = /^((https?|ssh|git):\/\/|\w[\w.-]*@[\w.-]+:)/;

export interface CheckoutAnswer {
  path: string;
  branch_name: string;
  /** For the agent to read. */
  notes: string[];
}

/** What `multica repo checkout` asks for. */
export async function serveCheckout(
  context: RunContext,
  claim: Claim,
  { environment, git, caches }: Workplace,
  asked: { url: string; ref?: string | undefined },
): Promise<CheckoutAnswer> {
  const { url, ref } = await listedRepo(context, claim, asked.url);
  const cache = RepoCache.of(caches, url);
  const { warning, refs, base } = await cache.inTurn(async () => ({
    warning: await cache.update(url),
    refs: await cache.refs(),
    base: await cache.base(asked.ref || ref),
  }));
  const { name, branch, kept } = await checkOut(git, claim, repoName(url), { url, gitDir: cache.path, refs, base });
  environment.note({ checkouts: { ...environment.record?.checkouts, [name]: cache.path } });
  const state = kept
    ? `It has uncommitted or unpushed work, so it was kept as it is, on ${branch}.`
    : `It is on a new branch, ${branch}.`;
  return { path: join(environment.workdir, name), branch_name: branch, notes: warning ? [warning, state] : [state] };
}

async function listedRepo(context: RunContext, claim: Claim, asked: string): Promise<{ url: string; ref?: string }> {
  const isIt = ({ url }: { url?: unknown }): boolean =>
    typeof url === 'string' && canonicalUrl(url) === canonicalUrl(asked);
  const ofProject = (claim.project_resources ?? []).map(
    ({ resource_ref }) => resource_ref as { url: string; ref?: string },
  );
  const path = { workspaceId: claim.workspace_id };
  const repo =
    [...ofProject, ...(claim.repos ?? [])].find(isIt) ??
    (await context.api.get('/api/daemon/workspaces/{workspaceId}/repos', { path })).repos.find(isIt);
  if (!repo) throw new UserError(`${asked} is not one of this workspace's or this project's repositories.`);
  // The daemon fetches unconfined, so a path on this machine could lead to what a run may not see.
  if (!REMOTE_ADDRESS.test(repo.url)) throw new UserError(`${asked} is not an http, ssh or git address.`);
  return repo;
}
