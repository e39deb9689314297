import { describe, expect, it } from '@jest/globals';
import { useWorld } from '../support/world.js';

const world = useWorld();

let guests = 0;
const invite = (team, sender = team.owner, email = `guest${++guests}@example.com`) =>
  sender.send('post', `/api/workspaces/${team.id}/members`, { email });
const statuses = async (count: number, send) =>
  (await Promise.all(Array.from({ length: count }, send))).map(({ status }) => status).sort((a, b) => a - b);

it('lists, shows and revokes an invitation', async () => {
  const [team, guest] = [await world.team(), await world.person()];
  const list = `/api/workspaces/${team.id}/invitations`;
  const { body: invitation } = await invite(team, team.owner, guest.email);
  expect(await team.owner.get(list)).toEqual([invitation]);
  expect(await guest.get(`/api/invitations/${invitation.id}`)).toEqual(invitation);

  await team.owner.delete(`${list}/${invitation.id}`);
  expect(await team.owner.get(list)).toEqual([]);
  expect(await team.owner.refusal('delete', `${list}/${invitation.id}`)).toMatchObject({ status: 404 });
  expect(await guest.refusal('post', `/api/invitations/${invitation.id}/accept`)).toMatchObject({ status: 400 });

  const { body: second } = await invite(team, team.owner, guest.email);
  await world.advanceClock(8 * 86_400);
  expect(await team.owner.get(list)).toEqual([]);
  expect(await guest.get(`/api/invitations/${second.id}`)).toMatchObject({ status: 'expired' });
});

describe('the limits', () => {
  it('allow a sender 10 in 10 minutes and a workspace 50 a day, however many arrive at once', async () => {
    const team = await world.team();
    for (let round = 0; round < 5; round++) {
      expect(await statuses(12, () => invite(team))).toEqual([...Array(10).fill(201), 429, 429]);
      await world.advanceClock(601);
    }
    expect(await invite(team)).toMatchObject({
      status: 429,
      body: { error: expect.stringContaining('50 invitations in 24 hours') },
    });
    await world.advanceClock(86_400);
    expect((await invite(team)).status).toBe(201);
  });

  it('allow a recipient 6 a day, from all workspaces', async () => {
    const sent = await statuses(7, async () => invite(await world.team(), undefined, 'popular@example.com'));
    expect(sent).toEqual([...Array(6).fill(201), 429]);
  });
});
