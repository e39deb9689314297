import { Client } from '../../support/client.js';
import { FakeDaemon } from '../../support/fake-daemon.js';
import { Team, type World } from '../../support/team.js';
import type { Landmarks } from './fill.js';
import type { Meter } from './meter.js';

/** A server on a filled database. */
export interface Site {
  world: World;
  landmarks: Landmarks;
  meter: Meter;
}

export function ownerOf({ world, landmarks: { owner, workspace } }: Site) {
  return Object.assign(new Client(world.server.url).as(owner.token).with({ 'x-workspace-id': workspace.id }), owner);
}

/** The filled workspace, with the daemon of its busiest agent. */
export function teamOf(site: Site) {
  const { workspace, daemon } = site.landmarks;
  const owner = ownerOf(site);
  return new Team(site.world, workspace, owner, new FakeDaemon(owner, daemon.id, daemon.runtimeId));
}
