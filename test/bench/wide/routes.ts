import { request } from 'undici';
import { operations } from '../../support/contract.js';
import { ROUTES, tableOf } from '../../support/route-tables.js';
import { signInByLink } from '../../support/session.js';
import { furnish, withNewNames } from './furnish.js';
import type { Figure } from './meter.js';
import { ownerOf, type Site } from './site.js';
import { variantsOf } from './variants.js';

const [READS, WRITES] = [5, 3];

/** Each has a large effect on the workspace, and so runs once, at the end and in this order. */
const LAST = ['markAllRead', 'archiveCompleted', 'archiveAllRead', 'archiveAll', 'deleteWorkspace'];

/** An export is of the last three hours, which the two workspaces have alike. */
const QUERIES = { exportAudit: `?since=${new Date(Date.now() - 3 * 3_600_000).toISOString()}` };

const nameOf = ({ method, path }) => `${method.toUpperCase()} ${path}`;

export async function send({ url, headers }, method: string, path: string, body?): Promise<Partial<Figure>> {
  const answer = await request(url + path, {
    method: method.toUpperCase(),
    headers: body ? { ...headers, 'content-type': 'application/json' } : headers,
    body: body && JSON.stringify(body),
  });
  let [bytes, start] = [0, ''];
  for await (const chunk of answer.body) {
    start ||= chunk.subarray(0, 100).toString();
    bytes += chunk.length;
  }
  if (answer.statusCode >= 500 && !path.endsWith('skills/search')) process.exitCode = 1;
  return { bytes, note: answer.statusCode >= 400 ? `${answer.statusCode} ${start}` : undefined };
}

/** Sends the request that the route tables hold, as the first caller who is not refused. */
async function timeOperation({ meter }: Site, operation, things, session) {
  const inputs = ROUTES[operation.operationId][1]?.(things) ?? {};
  const { body, query = QUERIES[operation.operationId] ?? '', ...ids } = inputs;
  const named = { workspaceId: things.team.id, issue: things.issue.id, runtimeId: things.runtime.id, ...ids };
  const path = operation.path.replace(/\{(\w+)\}/g, (_slot, name) => named[name]) + query;
  const callers =
    operation.operationId === 'leaveWorkspace' ? [things.member] : [things.team.owner, things.run, session];
  const figures = [];
  for (const caller of callers) {
    figures.unshift(
      await meter.once(nameOf(operation), () => send(caller, operation.method, path, withNewNames(body))),
    );
    if (!figures[0].note) return figures[0];
  }
  return figures.at(-1);
}

function wantedOperations({ meter }: Site, areReads: boolean) {
  const missing = operations.filter(({ operationId }) => !ROUTES[operationId]).map(nameOf);
  if (missing.length > 0) throw new Error(`test/api/routes has no request for ${missing.join(', ')}.`);
  return operations.filter((one) => (one.method === 'get') === areReads && meter.wants(nameOf(one)));
}

/** Reads aim at the things with the longest history. */
export async function* timeReads(site: Site) {
  const { agent, squad, label, project, property, autopilot, issue, comment, task, daemon } = site.landmarks;
  const seasoned = { agent, squad, label, project, property, issue, comment, task, runtime: { id: daemon.runtimeId } };
  const session = await signInByLink(site.world, site.landmarks.owner.email);
  const furnished = new Map();
  for (const operation of wantedOperations(site, true)) {
    const table = tableOf(operation.operationId);
    if (!furnished.has(table)) furnished.set(table, await furnish(site, operation.operationId));
    const fresh = furnished.get(table);
    const time = (things) => site.meter.medianOf(READS, () => timeOperation(site, operation, things, session));
    const figure = await time({ ...fresh, ...seasoned, autopilot });
    // Some need a new thing's own parts, such as its rule or its delivery.
    yield figure.note ? await time(fresh) : figure;
  }
  const owner = ownerOf(site);
  for (const { name, path } of variantsOf(site.landmarks)) {
    if (site.meter.wants(name))
      yield site.meter.medianOf(READS, () => site.meter.once(name, () => send(owner, 'get', path)));
  }
}

/** Each write has new things to change. */
export async function* timeWrites(site: Site) {
  const rank = ({ operationId }) => LAST.indexOf(operationId);
  let session;
  for (const operation of wantedOperations(site, false).toSorted((a, b) => rank(a) - rank(b))) {
    if (!session || (await send(session, 'get', '/api/me')).note)
      session = await signInByLink(site.world, site.landmarks.owner.email);
    yield site.meter.medianOf(rank(operation) < 0 ? WRITES : 1, async () =>
      timeOperation(site, operation, await furnish(site, operation.operationId), session),
    );
  }
}
