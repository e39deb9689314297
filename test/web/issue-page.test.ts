import { beforeAll, expect, it } from '@jest/globals';
import { eventually } from '../support/scratch.js';
import { download, upload } from '../support/upload.js';
import { mention, type Team } from '../support/world.js';
import { button, choose, commentWith, giveFile, runBy, textbox, typeMention } from './support/issue-page.js';
import { expectAccessible, expectGone, expectTexts, expectVisible, PHONE, pick, useWeb } from './support/web.js';

const { world, browser } = useWeb();
let team: Team, member;

beforeAll(async () => {
  team = await world.team();
  member = await team.member();
});

const open = (issue, options?) => browser.open(team, `issues/${issue.identifier}`, options);
const saved = (issue, fields) =>
  eventually(async () => expect(await team.owner.get(`/api/issues/${issue.id}`)).toMatchObject(fields));

it('changes every field, adds a sub-issue and a file, and deletes the issue', async () => {
  const [issue, parent, label, size] = await Promise.all([
    team.issue(),
    team.issue({ title: 'The whole checkout' }),
    team.owner.post('/api/labels', { name: 'bug', color: '#ff0000' }),
    team.owner.post('/api/properties', { name: 'Size', type: 'number' }),
    team.owner.post('/api/projects', { title: 'Shop' }),
  ]);
  await team.owner.put(`/api/issues/${issue.id}/metadata/tries`, { value: 1 });
  const page = await open(issue);
  const details = page.getByRole('complementary', { name: 'Details' });
  await pick(details, 'Status', 'In Review');
  await pick(details, 'Priority', 'High');
  await pick(details, 'Assignee', member.email.split('@')[0]);
  await pick(details, 'Project', 'Shop');
  await button(details, 'Parent: None').click();
  await page.keyboard.type('whole checkout');
  await page.getByRole('option', { name: parent.identifier }).click();
  await pick(details, 'Labels', 'bug');
  await page.keyboard.press('Escape');
  await details.getByLabel('Due date').fill('2030-03-14');
  await details.getByLabel('Size').fill('2.5');
  await textbox(details, 'tries').fill('2');
  await button(details, 'Unsubscribe').click();
  await expectVisible(button(details, 'Subscribe'));
  await giveFile(button(page, 'Add a description…'), 'drop', 'log.txt', 'A line');
  await saved(issue, {
    status: 'in_review',
    priority: 'high',
    assignee_id: member.id,
    project_id: expect.any(String),
    parent_issue_id: parent.id,
    labels: [{ id: label.id }],
    due_date: '2030-03-14',
    properties: { [size.id]: 2.5 },
    metadata: { tries: 2 },
    attachments: [{ filename: 'log.txt' }],
  });
  await expectVisible(page.getByText('set the status to In Review'));

  await button(page, 'Add a sub-issue').click();
  await page.keyboard.type('A part\n');
  await expectVisible(page.getByRole('link', { name: 'A part' }));
  await expectAccessible(page);

  await button(page, 'Issue actions').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await button(page, 'Delete').click();
  await page.waitForURL(/\/issues$/);
  expect((await team.owner.send('get', `/api/issues/${issue.id}`)).status).toBe(404);
});

it("shows another's edit in place of overwriting it, even when no frame told of it", async () => {
  const issue = await team.issue({ description: 'First' });
  const page = await browser.signedIn(team.owner);
  await page.routeWebSocket(/\/ws/, () => {});
  await page.goto(`/${team.workspace.slug}/issues/${issue.id}`);
  await button(page, 'Edit the description').click();
  await textbox(page, 'Description').fill('Mine');
  await team.update(issue, { description: 'Theirs' }, member);
  await button(page, 'Save').click();
  await expectTexts(page.getByRole('alert').locator('del, ins'), ['First', 'Theirs']);
  await saved(issue, { description: 'Theirs' });
  await button(page, 'Replace it with mine').click();
  await saved(issue, { description: 'Mine' });
  await expectGone(textbox(page, 'Description'));

  await textbox(page, 'Title').fill('My title');
  await team.update(issue, { title: 'Their title' }, member);
  await page.keyboard.press('Enter');
  await button(page, 'Keep theirs, drop mine').click();
  expect(await textbox(page, 'Title').inputValue()).toBe('Their title');
});

it('carries a thread to a second browser: comment, file, reply, reaction, edit, resolve and delete', async () => {
  const issue = await team.issue();
  const [page, other] = await Promise.all([open(issue), open(issue, { as: member, ...PHONE })]);
  await textbox(page, 'Comment').fill('Is this it?');
  await giveFile(textbox(page, 'Comment'), 'paste', '结果.csv', '\uFEFFa,b\r\n');
  await expectVisible(page.getByRole('link', { name: '结果.csv' }));
  await page.keyboard.press('Control+Enter');
  await expectVisible(commentWith(other, 'Is this it?').getByRole('link', { name: '结果.csv' }));
  const [{ attachments }] = await team.comments(issue);
  expect((await download(member, attachments[0].id)).toString()).toBe('\uFEFFa,b\r\n');

  await button(other, 'Reply…').click();
  await textbox(other, 'Reply').fill('It is');
  await button(other.getByRole('group', { name: 'Reply' }), 'Send').click();
  await button(commentWith(page, 'It is'), 'Add a reaction').click();
  await button(page, '🎉').click();
  await expectVisible(button(other, '🎉 1'));
  await expectAccessible(other);

  await choose(commentWith(page, 'Is this it?'), 'Edit');
  await expectVisible(page.locator('[aria-label="Edit the comment"]:focus'));
  await page.keyboard.type(' Sure?');
  await page.keyboard.press('Control+Enter');
  await expectVisible(commentWith(other, 'Is this it? Sure?'));
  await choose(commentWith(page, 'Sure?'), 'Resolve the thread');
  await expectGone(commentWith(other, 'It is'));
  await button(other, 'Show 1 more').click();
  await expectVisible(commentWith(other, 'It is'));
  await choose(commentWith(page, 'Sure?'), 'Delete');
  await button(page, 'Delete').click();
  await expectGone(other.getByRole('article'));
});

it('keeps a draft and its skipped agent over a reload, wakes only the others, and forgets drafts at sign-out', async () => {
  const [issue, writer] = await Promise.all([team.issue(), team.member()]);
  const [, cy] = [await team.agent({ name: 'Bo [x]' }), await team.agent({ name: 'Cy' })];
  const hidden = await team.agent({ visibility: 'private' });
  const page = await open(issue, { as: writer });
  await textbox(page, 'Comment').fill(`${mention(hidden)} `);
  await typeMention(page, 'Bo');
  await typeMention(page, 'Cy');
  await page.getByRole('checkbox', { name: 'Wake Bo [x]' }).uncheck();
  await expectVisible(page.getByText('An agent will not wake: it is not open to'));

  await page.reload();
  await expectVisible(page.getByRole('checkbox', { name: 'Wake Bo [x]', checked: false }));
  await button(page, 'Send').click();
  await expectVisible(commentWith(page, '@Bo [x] @Cy').getByText('An agent was not woken: it is not open to'));
  expect(await team.tasks(issue)).toMatchObject([{ agent_id: cy.id }]);

  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await textbox(page, 'Comment').fill('A secret plan');
  expect(await stored()).toContain('A secret plan');
  await page.getByTitle('Account').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.waitForURL(/login/);
  expect(await stored()).not.toContain('draft');
});

it('neither sends nor saves on the Enter that picks a character', async () => {
  const issue = await team.issue({ title: 'Plain' });
  const page = await open(issue, { locale: 'zh-CN' });
  const keyboard = await page.context().newCDPSession(page);
  const writes = [];
  page.on(
    'request',
    (request) =>
      /^PUT|^POST.*comments$/.test(`${request.method()} ${request.url()}`) && writes.push(request.postDataJSON()),
  );
  for (const [name, modifiers, send] of [
    ['标题', 0, 'Enter'],
    ['评论', 2, 'Control+Enter'],
  ] as const) {
    await textbox(page, name).fill('');
    await keyboard.send('Input.imeSetComposition', { text: 'nihao', selectionStart: 5, selectionEnd: 5 });
    await keyboard.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      windowsVirtualKeyCode: 229,
      modifiers,
    });
    await keyboard.send('Input.insertText', { text: '你好' });
    await page.keyboard.press(send);
  }
  await expectVisible(page.getByRole('article').getByText('你好'));
  expect(writes).toMatchObject([{ title: '你好' }, { content: '你好' }]);
});

it('says why a run waits, shows its chain, and stops and repeats it', async () => {
  const [issue, di, ed] = await Promise.all([team.issue(), team.worker({ name: 'Di' }), team.worker({ name: 'Ed' })]);
  const asked = await team.comment(issue, `${mention(di)} start here`);
  await team.comment(issue, `${mention(ed)} your turn`, asked, (await di.daemon.begin()).api);
  await ed.daemon.goOffline();
  const page = await open(issue);
  const run = runBy(page, 'Ed');
  await expectVisible(run.getByText('Its runtime is offline.'));

  await button(run, /^for person/).click();
  await expectTexts(page.getByRole('dialog').getByRole('listitem'), [
    expect.stringMatching(/person\d+ woke Di.*start here/),
    expect.stringMatching(/Di woke Ed.*your turn/),
  ]);
  await page.keyboard.press('Escape');
  await button(run, 'Stop').click();
  await button(run, 'Run again').click();
  await expectTexts(run, [expect.stringContaining('Stopped'), expect.stringContaining('Waiting')]);
});

it('keeps script-laden text as text in comments, tool calls, diffs and file names', async () => {
  const evil = '<img src=x onerror=alert(1)><script>alert(2)';
  const worker = await team.worker({ name: 'Fay' });
  const issue = await team.issueFor(worker, { title: evil });
  await upload(team.owner, `${evil}.html`, evil, { issue_id: issue.id });
  await team.comment(issue, `/note ${evil} [click](javascript:alert(3)) ![](https://elsewhere.example/a.png)`);
  const messages = [
    { seq: 1, type: 'tool_use', tool: evil, input: { file_path: evil, content: evil } },
    { seq: 2, type: 'tool_result', tool: evil, output: evil },
    { seq: 3, type: 'text', content: evil },
  ];
  await worker.daemon.report(await worker.daemon.begin(), 'messages', { messages });
  const page = await open(issue, { viewport: { width: 1360, height: 1200 } });
  await button(runBy(page, 'Fay'), /\+1/).click();
  await expectTexts(page.getByRole('group', { name: 'Result' }).or(page.locator('ins')), [evil, evil]);
  await expectVisible(page.getByRole('link', { name: `${evil}.html` }));
  await expectVisible(commentWith(page, evil));
  expect(await page.getByLabel('Timeline').locator('img, script, a[href^=javascript]').count()).toBe(0);
});

it('reaches both ends of a timeline and a transcript that are longer than a page, and draws only a little', async () => {
  const worker = await team.worker({ name: 'Gus' });
  const issue = await team.issueFor(worker);
  const run = await worker.daemon.begin();
  const messages = Array.from({ length: 2500 }, (_, i) => ({ seq: i + 1, type: 'text', content: `Step ${i + 1}.` }));
  await worker.daemon.report(run, 'messages', { messages });
  const first = await team.comment(issue, '/note The first');
  for (let i = 0; i < 2010; i += 30)
    await Promise.all(Array.from({ length: 30 }, () => team.comment(issue, '/note More', first)));
  const last = await team.comment(issue, '/note The last', first);

  const page = await open(issue);
  await expectVisible(commentWith(page, 'The first'));
  await expectVisible(page.getByText('Step 2500.'));
  await worker.daemon.report(run, 'messages', { messages: [{ seq: 2501, type: 'text', content: 'Live.' }] });
  await expectVisible(page.getByText('Live.'));
  await eventually(async () => {
    await page.getByRole('group', { name: 'Transcript' }).evaluate((list) => list.scrollTo(0, 0));
    expect(await page.getByText('Step 1.').isVisible()).toBe(true);
  }, 20_000);
  await page.goto(`${page.url()}#${last.id}`);
  await expectVisible(commentWith(page, 'The last'));
  expect(await page.getByRole('article').count()).toBeLessThan(40);
});
