import { UserError } from '../errors.js';
import type { Api } from './api.js';

export const isUuid = (text: string): boolean => /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text);

export const isIssueKey = (text: string): boolean => /^[a-z0-9]{1,10}-\d+$/i.test(text);

/** The path parameters of an issue. The server takes a key wherever it takes an id. */
export function issuePath(reference: string): { issue: string } {
  const issue = reference.trim();
  if (!isUuid(issue) && !isIssueKey(issue))
    throw new UserError(`"${reference}" is not an issue key such as ACME-12, or a whole id.`);
  return { issue };
}

export async function issueIdOf(api: Api, reference: string): Promise<string> {
  return isUuid(reference) ? reference : (await api.get('/api/issues/{issue}', { path: issuePath(reference) })).id;
}

/** The one item whose id starts with `prefix`. */
export function byIdPrefix<T extends { id: string }>(items: T[], prefix: string, what: string): T {
  const [found, ...others] = prefix.length >= 4 ? items.filter(({ id }) => id.startsWith(prefix.toLowerCase())) : [];
  if (!found) throw new UserError(`No ${what} matches "${prefix}".`);
  if (others.length > 0)
    throw new UserError(`"${prefix}" matches several: ${[found, ...others].map(({ id }) => id).join(', ')}.`);
  return found;
}

/** The one item with this whole name, in any letter case, or else with an id that starts so. */
export function byIdOrName<T extends { id: string; name: string }>(items: T[], reference: string, what: string): T {
  const [named, ...others] = items.filter(({ name }) => name.toLowerCase() === reference.trim().toLowerCase());
  if (others.length > 0) throw new UserError(`Several are named "${reference}". Use an id.`);
  return named ?? byIdPrefix(items, reference, what);
}

/** A run is named by its id, by the start of its id together with its issue, or by an issue's key for the latest. */
export async function runIdOf(api: Api, reference: string, issue: string | undefined): Promise<string> {
  if (isUuid(reference)) return reference;
  if (!issue && !isIssueKey(reference)) throw new UserError('Give the whole id of the run, or its issue with --issue.');
  const runs = await api.get('/api/issues/{issue}/task-runs', { path: issuePath(issue ?? reference) });
  if (issue) return byIdPrefix(runs, reference, 'run of that issue').id;
  if (!runs[0]) throw new UserError(`${reference} has no runs. Assign it to an agent, or mention one in a comment.`);
  // A run that was cancelled before it began, as when its comment joined one at work, has nothing to show.
  return (runs.find((run) => run.status !== 'cancelled' || run.started_at) ?? runs[0]).id;
}
