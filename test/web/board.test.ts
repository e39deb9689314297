import { beforeAll, beforeEach, expect, it } from '@jest/globals';
import { FakeDaemon } from '../support/fake-daemon.js';
import { eventually } from '../support/scratch.js';
import { assignedTo, Team } from '../support/world.js';
import { expectAccessible, expectGone, expectTexts, expectVisible, PHONE, pick, useWeb } from './support/web.js';

const { world, browser } = useWeb();
let founder, team: Team;
let serial = 0;

const column = (page, name) => page.getByRole('region', { name, exact: true });
const titlesIn = (page, name) => column(page, name).getByRole('link');
const rowsOf = (page) => page.getByRole('list', { name: 'Issues' }).getByRole('link');
const stored = async (query = '') => (await team.owner.get(`/api/issues?${query}`)).issues;
const expectStored = (query, titles) =>
  eventually(async () => expect((await stored(query)).map(({ title }) => title)).toEqual(titles));

/** The first named ends up on top. */
async function issues(titles: string[], fields = {}) {
  const made = [];
  for (const title of titles.toReversed()) made.unshift(await team.issue({ title, ...fields }));
  return made;
}

// One person owns every workspace, so that the browser signs in once.
beforeAll(async () => {
  founder = await world.person();
});
beforeEach(async () => {
  const workspace = await founder.post('/api/workspaces', { name: 'Acme', slug: `acme-board-${++serial}` });
  const owner = Object.assign(founder.with({ 'x-workspace-id': workspace.id }), {
    id: founder.id,
    email: founder.email,
  });
  team = new Team(world, workspace, owner, undefined);
});

it('guides a first run, noticing each step, and shows on the card that the agent is working', async () => {
  const page = await browser.open(team);
  await expectVisible(page.getByText('Waiting for a machine'));
  await expectAccessible(page);
  const daemon = await FakeDaemon.register(team.owner, team.id);

  await page.getByLabel('Name').fill('Ada');
  await page.getByRole('button', { name: 'Create agent' }).click();
  await page.getByRole('button', { name: 'New issue for Ada' }).click();
  await page.getByLabel('Title').fill('Fix the greeting');
  await expectVisible(page.getByText('Ada will start on it.'));
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Create issue' }).click();
  await page.getByRole('link', { name: 'Go to the board' }).click();

  await expectVisible(page.getByText('Waiting for Ada'));
  const task = await daemon.begin();
  await expectVisible(page.getByText('Ada is working'));
  await daemon.complete(task);
  await expectGone(page.getByText('Ada is working'));

  await page.keyboard.press('q');
  await page.getByRole('textbox', { name: 'What is needed' }).fill('The footer has the wrong year');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expectVisible(page.getByText('Ada is writing the issue'));
  expect(await daemon.claim()).toMatchObject({ quick_create_prompt: 'The footer has the wrong year' });
});

it('moves cards by dragging and by keys, while a second browser watches', async () => {
  await issues(['One', 'Two', 'Three']);
  await issues(['Four', 'Five'], { status: 'in_progress' });
  const [page, watcher] = await Promise.all([browser.open(team, 'issues'), browser.open(team, 'issues')]);
  await expectTexts(titlesIn(page, 'In Progress'), ['Four', 'Five']);
  await expectAccessible(page);

  const [from, to] = await Promise.all(['Two', 'Four'].map((name) => page.getByRole('link', { name }).boundingBox()));
  await page.mouse.move(from.x + 20, from.y + 5);
  await page.mouse.down();
  await page.mouse.move(to.x + 20, to.y + 30, { steps: 6 });
  await expectVisible(column(page, 'In Progress').locator('.bg-accent'));
  await page.mouse.up();
  await expectTexts(titlesIn(watcher, 'In Progress'), ['Four', 'Two', 'Five']);
  await expectTexts(titlesIn(watcher, 'Todo'), ['One', 'Three']);

  await page.getByRole('link', { name: 'One' }).focus();
  for (const key of ['ArrowDown', 'Shift+ArrowUp', 'Shift+ArrowRight', 'Shift+ArrowDown'])
    await page.keyboard.press(key);
  await expectStored('status=in_progress', ['Four', 'Three', 'Two', 'Five']);
  await page.keyboard.press('s');
  await page.getByRole('combobox').fill('done');
  await page.keyboard.press('Enter');
  await expectTexts(titlesIn(watcher, 'Done'), ['Three']);
});

it('puts a card back, and says why, when the server refuses a change', async () => {
  await issues(['One']);
  const page = await browser.open(team, 'issues');
  await page.route('**/move', (route) => route.fulfill({ status: 409, json: { error: 'Someone else moved it.' } }));
  await page.getByRole('link', { name: 'One' }).press('Shift+ArrowRight');
  await expectVisible(page.getByText('Someone else moved it.'));
  await expectTexts(titlesIn(page, 'Todo'), ['One']);
});

it('keeps filters in the address, and changes or deletes the selected issues together', async () => {
  await issues(['Slow search', 'Slow start', 'Slow build'], { priority: 'high' });
  const label = await team.owner.post('/api/labels', { name: 'speed', color: '#3b82f6' });
  await issues(['Slow but minor'], { priority: 'low' });
  await issues(['Typo'], { priority: 'high', ...assignedTo(founder, 'member') });
  const page = await browser.open(team, 'issues');
  await page.getByRole('radio', { name: 'List' }).click();
  await pick(page.locator('main .border-b').filter({ has: page.getByRole('searchbox') }), 'Priority', 'High');
  await page.keyboard.press('Escape');
  await page.getByRole('searchbox').fill('slow');
  await page.waitForURL(/view=list&priority=high&q=slow/);
  await page.reload();
  await expectTexts(rowsOf(page), ['Slow search', 'Slow start', 'Slow build']);

  await page.getByRole('checkbox').first().click();
  await page
    .getByRole('checkbox')
    .last()
    .click({ modifiers: ['Shift'] });
  await page.getByRole('checkbox').nth(1).click();
  const selection = page.getByRole('group', { name: 'Selected issues' });
  await expectAccessible(page);
  await pick(selection, 'Status', 'Blocked');
  await expectStored('status=blocked&sort=title', ['Slow build', 'Slow search']);
  await selection.getByRole('button', { name: 'Select all 3' }).click();
  await expectVisible(selection.getByText('3 selected'));
  await selection.getByRole('button', { name: 'Labels' }).click();
  await page.getByRole('group', { name: 'Add' }).getByRole('option', { name: 'speed' }).click();
  await expectStored(`label_ids=${label.id}&sort=title`, ['Slow build', 'Slow search', 'Slow start']);
  await page.getByRole('checkbox').nth(1).click();
  await selection.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog', { name: 'Delete 2 issues?' }).getByRole('button', { name: 'Delete' }).click();
  await expectTexts(rowsOf(page), ['Slow start']);

  await page.getByRole('link', { name: 'My issues' }).click();
  await expectTexts(rowsOf(page), ['Typo']);
});

it('files an issue whose text stays text, keeps its draft, and leaves an input method’s Enter alone', async () => {
  const title = '<img src=x onerror=alert(1)><script>alert(2)</script>';
  await issues([title]);
  const page = await browser.open(team, 'issues', PHONE);
  await expectTexts(titlesIn(page, 'Todo'), [title]);
  await page.getByRole('button', { name: 'New issue', exact: true }).click();
  await page.getByLabel('Title', { exact: true }).fill(title);
  await page.reload();
  await page.getByRole('button', { name: 'New issue in Backlog' }).click();

  const field = page.getByLabel('Title', { exact: true });
  await field.dispatchEvent('keydown', { key: 'Enter', ctrlKey: true, isComposing: true, bubbles: true });
  await pick(page.getByRole('dialog', { name: 'New issue' }), 'Priority', 'Urgent');
  expect(await page.getByRole('dialog').getByRole('alert').count()).toBe(0);
  await field.press('ControlOrMeta+Enter');
  await page.getByLabel('Create it even so').check();
  await page.getByRole('button', { name: 'Create issue' }).click();
  await expectTexts(titlesIn(page, 'Backlog'), [title]);
  expect(await stored('status=backlog')).toMatchObject([{ title, priority: 'urgent' }]);
});

it('catches up by seq on what happened while its socket was down', async () => {
  const [first] = await issues(['Before']);
  const page = await browser.signedIn(team.owner);
  const sockets = [];
  let isDown = false;
  await page.routeWebSocket(/\/ws/, (socket) => {
    if (isDown) return socket.close();
    sockets.push(socket);
    socket.connectToServer();
  });
  await page.goto(`/${team.workspace.slug}/issues`);
  await expectTexts(titlesIn(page, 'Todo'), ['Before']);
  await team.update(first, { title: 'Live' });
  await expectTexts(titlesIn(page, 'Todo'), ['Live']);

  isDown = true;
  await sockets[0].close();
  await team.update(first, { status: 'done' });
  await issues(['Meanwhile']);
  await expectVisible(page.getByText('Reconnecting…'));
  isDown = false;
  await expectTexts(titlesIn(page, 'Todo'), ['Meanwhile']);
  await expectTexts(titlesIn(page, 'Done'), ['Live']);
  expect(sockets[1].url()).toMatch(/&after=\d+&part=\d+/);
});

it('reads and draws only the part of a long column that is in view', async () => {
  await Promise.all(Array.from({ length: 160 }, () => team.issue()));
  const [last] = await stored('offset=159');
  const page = await browser.open(team, 'issues');
  await expectVisible(column(page, 'Todo').getByText('160', { exact: true }));

  // Holding a card at the foot of its column scrolls it, and Escape puts the card back.
  const [card, title] = [
    await titlesIn(page, 'Todo').first().boundingBox(),
    await titlesIn(page, 'Todo').first().textContent(),
  ];
  await page.mouse.move(card.x + 20, card.y + 5);
  await page.mouse.down();
  await page.mouse.move(card.x + 20, page.viewportSize().height - 30, { steps: 4 });
  await expectGone(column(page, 'Todo').getByRole('link', { name: title, exact: true }));
  await page.keyboard.press('Escape');
  await page.mouse.up();

  await eventually(async () => {
    await column(page, 'Todo')
      .getByRole('list')
      .evaluate((list) => list.parentElement.scrollTo(0, 1e6));
    expect(await titlesIn(page, 'Todo').allTextContents()).toContain(last.title);
  });
  expect(await titlesIn(page, 'Todo').count()).toBeLessThan(30);
  await expectStored('limit=1', [title]);
});

it('finds issues and commands in the palette, follows shortcuts, and remembers theme and language', async () => {
  const [issue] = await issues(['Wrong total'], { description: 'The walrus discount is applied twice.' });
  const page = await browser.open(team, 'my-issues');
  await expectVisible(page.getByText('No issues yet'));
  await page.keyboard.press('g');
  await page.keyboard.press('b');
  await expectTexts(titlesIn(page, 'Todo'), ['Wrong total']);
  await page.keyboard.press('?');
  await expectVisible(page.getByRole('dialog', { name: 'Keyboard shortcuts' }).getByText('Move the card'));
  await page.keyboard.press('Escape');

  const choose = async (typed, option) => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('combobox').fill(typed);
    await expectVisible(page.getByRole('option', { name: option, selected: true }));
    if (typed === 'walrus') await expectAccessible(page);
    await page.keyboard.press('Enter');
  };
  await choose('dark', 'Theme: dark');
  await choose('walrus', 'Wrong total');
  await page.waitForURL(new RegExp(`/issues/${issue.identifier}$`));
  await choose('language', '简体中文');
  await expectVisible(page.getByRole('link', { name: '我的任务' }));
  await page.goto(`/${team.workspace.slug}/issues`);
  await expectTexts(titlesIn(page, '待办'), ['Wrong total']);
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
});
