import { expect, it } from '@jest/globals';
import { useCli } from '../support/signed-in-cli.js';
import { assignedTo, useWorld } from '../support/world.js';

const world = useWorld();
const cli = useCli(world);

async function assignedToMe() {
  const issue = await cli.team.issue(assignedTo(cli.team.owner, 'member'), await cli.team.member());
  await world.settled();
  return issue;
}

it('lists, reads and archives notifications by their issue, their id or in bulk', async () => {
  const [first, second] = [await assignedToMe(), await assignedToMe()];
  const table = await cli.text('inbox');
  expect(table.split('\n')[1]).toMatch(new RegExp(`\\* +${second.identifier} +issue_assigned +member:`));
  expect(await cli.json('inbox', 'read', first.identifier)).toEqual({ count: 1 });
  expect(await cli.json('inbox', '--unread')).toMatchObject([{ issue_id: second.id }]);
  await cli.text('inbox', 'unread', table.split('\n')[2].split(' ')[0]);
  expect(await cli.text('inbox', 'count')).toBe('2');

  await cli.text('inbox', 'archive', first.identifier);
  expect(await cli.json('inbox', 'list', '--archived')).toMatchObject([{ issue_id: first.id }]);
  await cli.text('inbox', 'unarchive', first.identifier);
  expect(await cli.json('inbox', 'read', '--all')).toEqual({ count: 2 });
  expect((await cli.run(['inbox', 'archive'])).exitCode).toBe(1);
  expect(await cli.json('inbox', 'archive', '--read')).toEqual({ count: 2 });
});

it('mutes a group', async () => {
  await cli.text('inbox', 'preferences', '--mute', 'assignments,updates');
  await cli.text('inbox', 'preferences', '--unmute', 'updates');
  expect(await cli.text('inbox', 'preferences')).toMatch(/assignments +muted[^]*updates +all/);
  await assignedToMe();
  expect(await cli.json('inbox')).toEqual([]);
});
