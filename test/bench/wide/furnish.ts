import { Client } from '../../support/client.js';
import { FakeDaemon } from '../../support/fake-daemon.js';
import { furnishFor } from '../../support/route-tables.js';
import { Team } from '../../support/team.js';
import { ownerOf, type Site } from './site.js';

const UNIQUE_FIELDS = ['name', 'display_name', 'title', 'slug', 'email'];
let serial = 0;

/** The route tables expect a workspace of their own. Here they share one, so each name is made new. */
export function withNewNames(body) {
  const renamed = UNIQUE_FIELDS.filter((field) => body?.[field] && !/^person\d/.test(body[field]));
  return body && { ...body, ...Object.fromEntries(renamed.map((field) => [field, `n${++serial}${body[field]}`])) };
}

class RenamingClient extends Client {
  override send(method: string, path: string, body?) {
    return super.send(method, path, withNewNames(body));
  }
}

/** New things for one operation, in the filled workspace. */
export async function furnish(site: Site, operationId: string) {
  const { world, landmarks } = site;
  const { url, headers } = ownerOf(site);
  const owner = Object.assign(new RenamingClient(url, headers), landmarks.owner);
  // A workspace has few of these, and some have a limit.
  await world.sql(`
    DELETE FROM budgets; DELETE FROM invitations; DELETE FROM rate_limits; DELETE FROM webhook_endpoints;
    UPDATE properties SET archived_at = now() WHERE name <> 'Points' AND archived_at IS NULL`);
  const team = new Team(world, landmarks.workspace, owner, await FakeDaemon.register(owner, landmarks.workspace.id));
  return furnishFor(Object.assign(Object.create(world), { team: () => team }), operationId);
}
