import { createWriteStream, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import yazl from 'yazl';
import { furnish as addWebhook } from '../../api/routes/events.js';
import { FakeDaemon } from '../../support/fake-daemon.js';
import { upload } from '../../support/upload.js';
import { teamOf, type Site } from './site.js';

const SKILL = '---\nname: review\ndescription: How we review\n---\nRead it twice.\n';
const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==';

const FILES = {
  'ada.png': Buffer.from(PNG, 'base64'),
  'chart.png': Buffer.from(PNG, 'base64'),
  'trace.log': 'It hangs.',
  'secrets.json': '{"KEY": "value"}',
  'docs-server.json': '{"command": "docs"}',
  'checklist.md': 'Tests pass.',
  'SKILL.md': SKILL,
};

async function writeFiles(home: string) {
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(home, name), content);
  const zip = new yazl.ZipFile();
  zip.addBuffer(Buffer.from(SKILL), 'SKILL.md');
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(join(home, 'review.zip')));
}

/** Gives the workspace the names and files that the examples use. The result says what to put for each `<blank>`. */
export async function setProps(site: Site, home: string) {
  const { world, landmarks } = site;
  const { agent, autopilot, label, project, squad, issue, comment, workspace } = landmarks;
  const team = teamOf(site);
  const { owner } = team;
  const newest =
    (table: string, order = 'id') =>
    async () =>
      (await world.sql(`SELECT id FROM ${table} ORDER BY ${order} DESC LIMIT 1`))[0]?.id;

  await writeFiles(home);
  // One person may send only a few in ten minutes.
  await world.sql('DELETE FROM invitations');
  await owner.put(`/api/agents/${agent.id}`, { name: 'Ada' });
  await owner.patch(`/api/autopilots/${autopilot.id}`, { title: 'Triage' });
  await owner.put(`/api/labels/${label.id}`, { name: 'bug' });
  await owner.put(`/api/projects/${project.id}`, { title: 'Checkout' });
  await owner.put(`/api/squads/${squad.id}`, { name: 'Platform' });
  await world.sql(`UPDATE agents SET name = 'Bo' WHERE name = 'Bo Senior'`);
  await world.sql(`UPDATE chats SET title = 'Slow build' WHERE id = $1`, await newest('chats')());
  for (const name of ['ada', 'bo', 'grace']) {
    const { id } = await team.member();
    const shown = name === 'grace' ? 'Grace' : `Someone ${id}`;
    await world.sql('UPDATE users SET email = $2, name = $3 WHERE id = $1', id, `${name}@example.com`, shown);
  }
  const host = await world.person();
  for (const name of ['First', 'Second']) {
    const { id } = await host.post('/api/workspaces', { name, slug: name.toLowerCase() });
    await host.post(`/api/workspaces/${id}/members`, { email: owner.email });
  }
  await world.sql('DELETE FROM webhook_endpoints');
  await addWebhook({ team }, world);
  const spare = await FakeDaemon.register(owner, workspace.id);
  const attachment = await upload(owner, 'notes.txt', 'Notes', { issue_id: issue.id });
  const reply = await team.comment(issue, 'A reply.', comment);
  const ofAutopilot = `autopilot_id = '${autopilot.id}'`;

  return {
    'ACME-12': () => issue.identifier,
    'https://example.com/hook': () => 'http://127.0.0.1:9/hook',
    '<url>': () => world.server.url,
    '<token>': () => owner.token,
    '<id>': () => landmarks.daemon.runtimeId,
    '<runtime id>': () => landmarks.daemon.runtimeId,
    '<spare runtime id>': () => spare.runtimeId,
    '<attachment id>': () => attachment.id,
    '<comment id>': () => reply.id,
    '<recent seq>': async () =>
      (await world.sql('SELECT last_seq - 100 AS seq FROM event_counters WHERE workspace_id = $1', workspace.id))[0]
        .seq,
    '<budget id>': newest('budgets'),
    '<profile id>': newest('runtime_profiles'),
    '<rule id>': newest(`wakeup_rules WHERE kind <> 'child_done'`),
    '<trigger id>': newest(`autopilot_triggers WHERE kind = 'webhook' AND ${ofAutopilot}`),
    '<delivery id>': newest(`autopilot_deliveries WHERE ${ofAutopilot}`),
    '<run id>': newest(`autopilot_runs WHERE ${ofAutopilot}`),
  };
}
