// For each row of the table in docs/limits.md: a way to send that much.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { autopilotFor } from '../../support/autopilots.js';
import { chatOf } from '../../support/chat.js';
import { upload } from '../../support/upload.js';
import { Watcher } from '../../support/watcher.js';
import { mention, type Team } from '../../support/world.js';

export const MiB = 1024 * 1024;
export const SCIM_TOKEN = 'a-token-for-the-provider';

interface Answer {
  status: number | string;
  error?: string;
}

interface Probe {
  send: (team: Team, size: number, limit: number) => Promise<Answer>;
  /** A size far past the limit, where one request can carry that. `Infinity` is a body that never ends. */
  far?: number;
  /** Each request adds one, so `send` is called with 1, 2, 3 and so on. */
  adds?: true;
}

export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

/**
 * Sends `size` spaces between two texts, in chunks and with no length. Without an `end` the body never ends, so an
 * answer shows that the server did not wait for it.
 */
async function stream(client, path: string, start: string, size: number, end?: string, type = 'application/json') {
  const headers = { ...client.headers, 'content-type': type };
  const sending = request(client.url + path, { method: 'POST', headers, agent: false });
  sending.write(start);
  // One write, since a server that has refused may close the connection on any later one.
  const rest = Buffer.concat([Buffer.alloc(size, ' '), Buffer.from(end ?? '')]);
  if (end === undefined) sending.write(rest);
  else sending.end(rest);
  const [response] = await once(sending, 'response');
  sending.on('error', () => {});
  const answer = JSON.parse((await buffer(response)).toString());
  sending.destroy();
  return { ...answer, status: response.statusCode };
}

const paddedJson = (client, path: string, json: string, size: number, most: number) =>
  size === Infinity ? stream(client, path, json, most) : stream(client, path, json, size - json.length, '');

function form(client, path: string, size: number, most: number) {
  const start = '--edge\r\nContent-Disposition: form-data; name="file"; filename="spaces.txt"\r\n\r\n';
  const end = size === Infinity ? undefined : '\r\n--edge--\r\n';
  return stream(client, path, start, Math.min(size, most + 100), end, 'multipart/form-data; boundary=edge');
}

const post = ({ owner }: Team, path: string, body) => owner.refusal('post', `/api/${path}`, body);
const put = ({ owner }: Team, path: string, body) => owner.refusal('put', `/api/${path}`, body);
const issueWith = (team: Team, extra: string) =>
  stream(team.owner, '/api/issues', `{"title":"${randomUUID()}","x":${extra}}`, 0, '');
const skillOf = (team: Team, sizes: number[]) =>
  post(team, 'skills', {
    name: randomUUID(),
    files: sizes.map((size, i) => ({ path: `${i}.md`, content: '.'.repeat(size) })),
  });
const inMiBs = (size: number) => times(Math.ceil(size / MiB), (i) => Math.min(MiB, size - i * MiB));

const made = new WeakMap<Team, Promise<{ id: string; send? }>>();
/** What the requests of one row share. */
const shared = (team: Team, make) => made.get(team) ?? made.set(team, make()).get(team);
const issuePath = async (team: Team) => `issues/${(await shared(team, () => team.issue())).id}`;

function zip(files: Record<string, Buffer | string>, compress = true) {
  const archive = new ZipFile();
  for (const [path, content] of Object.entries(files)) archive.addBuffer(Buffer.from(content), path, { compress });
  archive.end();
  return buffer(archive.outputStream);
}

/** The last entry is listed again and again, which is far quicker than writing as many. */
async function zipOfEntries(count: number, files: Record<string, Buffer | string>) {
  const archive = await zip(files);
  const [last, end] = [archive.lastIndexOf('PK\x01\x02'), archive.subarray(-22)];
  const copies = Array(count - Object.keys(files).length).fill(archive.subarray(last, -22));
  for (const at of [8, 10]) end.writeUInt16LE(count, at);
  end.writeUInt32LE(end.readUInt32LE(12) + copies.length * copies[0].length, 12);
  return Buffer.concat([archive.subarray(0, -22), ...copies, end]);
}

async function importSkill({ owner }: Team, archive: Buffer) {
  const body = new FormData();
  body.set('file', new Blob([archive]), `${randomUUID()}.zip`);
  const response = await fetch(`${owner.url}/api/skills/import`, { method: 'POST', headers: owner.headers, body });
  return { ...(await response.json()), status: response.status };
}

async function scim(team: Team, method: string, path: string, body) {
  const answer = await team.world.anonymous.as(SCIM_TOKEN).refusal(method, `/scim/v2/${path}`, body);
  return { ...answer, error: answer.detail };
}
const address = () => `${randomUUID()}@example.com`;
const scimUser = (team: Team, fields = {}) => scim(team, 'post', 'Users', { userName: address(), ...fields });

async function wakeup(team: Team, instruction: string) {
  const issue = await shared(team, async () => team.issueFor(await team.agent(), { status: 'backlog' }));
  return post(team, `issues/${issue.id}/wakeups`, {
    agent_id: issue['assignee_id'],
    kind: 'at',
    after_seconds: 3600,
    instruction,
  });
}

export const PROBES: Record<string, Probe> = {
  'A JSON body': {
    send: ({ owner }, size, most) => paddedJson(owner, '/api/issues', `{"title":"${size}"}`, size, most),
    far: Infinity,
  },
  'Nesting in a body': {
    send: (team, depth) => issueWith(team, '['.repeat(depth - 1) + ']'.repeat(depth - 1)),
    far: 4_000_000,
  },
  'Values in a body, at any depth': {
    send: (team, count) => issueWith(team, `[${'0,'.repeat(count - 4)}0]`),
    far: 4_000_000,
  },
  'A list of ids, strings or objects in a body': {
    send: (team, count) => post(team, 'issues/batch-delete', { issue_ids: times(count, () => randomUUID()) }),
    far: 100_000,
  },
  'Free-form JSON, such as settings, variables or MCP configuration': {
    send: ({ owner, id }, size) =>
      owner.refusal('patch', `/api/workspaces/${id}`, { settings: { a: '.'.repeat(size - '{"a":""}'.length) } }),
    far: 3 * MiB,
  },
  'An `Idempotency-Key`': {
    send: ({ owner }, size) =>
      owner.with({ 'idempotency-key': 'k'.repeat(size) }).refusal('post', '/api/issues', { title: `${size}` }),
    far: 10_000,
  },
  'A frame that a client sends on a socket': {
    async send({ owner }, size) {
      const { socket, closed } = await Watcher.of(owner);
      socket.on('error', () => {}).send('{"type":"ping"}'.padEnd(size));
      const status = await Promise.race([
        once(socket, 'message').then(() => 200),
        closed.then((code) => `Closed with ${code}`),
      ]);
      socket.terminate();
      return { status };
    },
    far: 4 * MiB,
  },
  'A title or name': { send: (team, size) => post(team, 'issues', { title: '😀'.repeat(size) }), far: 100_000 },
  'A comment, description, chat message or instructions': {
    send: async (team, size) =>
      post(team, `${await issuePath(team)}/comments`, { content: `é${'.'.repeat(size - 2)}` }),
    far: 3 * MiB,
  },
  'Old and new text in one batch update': {
    async send(team, size) {
      const issues = await Promise.all(times(16, () => team.issue()));
      const updates = { description: '.'.repeat(Math.ceil(size / issues.length)) };
      return post(team, 'issues/batch-update', { issue_ids: issues.map(({ id }) => id), updates });
    },
    far: 16 * MiB,
  },
  'Agents woken by one comment': {
    async send(team, count) {
      const agents = await shared(team, () => Promise.all(times(51, () => team.agent())));
      const content = times(count, (i) => mention(agents[i] ?? { id: randomUUID() })).join(' ');
      const { trigger_outcomes } = await team.comment(await team.issue(), content);
      const refused = trigger_outcomes.find(({ status }) => status !== 'queued');
      const status = `The comment is saved, and the rest are \`${refused?.status}\` with \`${refused?.reason_code}\``;
      return { status: refused ? status : 201 };
    },
    far: 15_000,
  },
  'A search query': {
    send: ({ owner }, size) => owner.refusal('get', `/api/issues/search?q=${'a'.repeat(size)}`),
    far: 10_000,
  },
  'An upload': { send: ({ owner }, size, most) => form(owner, '/api/upload-file', size, most), far: Infinity },
  'A preview of an upload': {
    async send({ owner }, size) {
      const { id } = await upload(owner, 'notes.txt', 'a'.repeat(size));
      return owner.refusal('get', `/api/attachments/${id}/content`);
    },
  },
  'The name of a label, property or option': {
    send: (team, size) => post(team, 'labels', { name: '😀'.repeat(size), color: '#112233' }),
    far: 100_000,
  },
  'Labels on an issue': {
    async send(team, n) {
      const { id } = await post(team, 'labels', { name: `label ${n}`, color: '#112233' });
      return post(team, `${await issuePath(team)}/labels`, { label_id: id });
    },
    adds: true,
  },
  "Keys in an issue's metadata": {
    send: async (team, n) => put(team, `${await issuePath(team)}/metadata/key${n}`, { value: n }),
    adds: true,
  },
  "An issue's metadata, as JSON": {
    send: async (team, size) =>
      put(team, `${await issuePath(team)}/metadata/a`, { value: '.'.repeat(size - '{"a":""}'.length) }),
    far: 3 * MiB,
  },
  'Active properties in a workspace': {
    send: (team, n) => post(team, 'properties', { name: `property ${n}`, type: 'text' }),
    adds: true,
  },
  'Options of a property': {
    send: (team, count) =>
      post(team, 'properties', {
        name: `of ${count}`,
        type: 'select',
        config: { options: times(count, (i) => ({ name: `${i}` })) },
      }),
    far: 1000,
  },
  'A text property': {
    async send(team, size) {
      const { id } = await post(team, 'properties', { name: `of ${size}`, type: 'text' });
      return put(team, `${await issuePath(team)}/properties/${id}`, { value: '😀'.repeat(size) });
    },
    far: 100_000,
  },
  'Messages that wait in one chat': {
    async send(team) {
      const { id } = await shared(team, async () => {
        const chat = await chatOf(team, team.owner, await team.agent());
        await chat.send('The first does not wait.');
        return chat;
      });
      return post(team, `chat/sessions/${id}/messages`, { content: 'And this?' });
    },
    adds: true,
  },
  "A wakeup rule's instruction": { send: (team, size) => wakeup(team, '.'.repeat(size)), far: 3 * MiB },
  'The instruction for closed sub-issues': {
    send: ({ owner }, size) => owner.refusal('patch', '/api/child-done', { instruction: '.'.repeat(size) }),
    far: 3 * MiB,
  },
  'Enabled wakeup rules on an issue': { send: (team, n) => wakeup(team, `Rule ${n}`), adds: true },
  "The body of an autopilot's webhook": {
    async send(team, size, most) {
      const { webhook_path } = await (await autopilotFor(team, await team.agent())).webhook();
      return paddedJson(team.world.anonymous, webhook_path, '{}', size, most);
    },
    far: Infinity,
  },
  'Webhook endpoints in a workspace': {
    send: (team, n) =>
      post(team, 'webhook-endpoints', { url: `${team.owner.url}/${n}`, event_types: ['issue:deleted'] }),
    adds: true,
  },
  'A file of a skill': {
    send: async (team, size) => importSkill(team, await zip({ 'SKILL.md': Buffer.alloc(size, '.') })),
    far: 8 * MiB,
  },
  'Supporting files of a skill': { send: (team, count) => skillOf(team, Array(count).fill(1)), far: 1000 },
  'All the files of a skill': { send: (team, size) => skillOf(team, inMiBs(size)), far: 12 * MiB },
  'The front matter of an imported `SKILL.md`': {
    async send(team, size) {
      const keys = times(Math.floor(size / 10), (i) => `${i}: a`.padEnd(9)).join('\n');
      return importSkill(team, await zip({ 'SKILL.md': `---\n${keys.padEnd(size)}\n---\nBody` }));
    },
    far: 1_000_000,
  },
  "A skill's archive": {
    async send(team, size, most) {
      if (size === Infinity) return form(team.owner, '/api/skills/import', size, most);
      const withPicture = (bytes: number) => zip({ 'SKILL.md': 'Body', 'a.png': Buffer.alloc(bytes) }, false);
      return importSkill(team, await withPicture(size - (await withPicture(0)).length));
    },
    far: Infinity,
  },
  'Entries in that archive': {
    send: async (team, count) => importSkill(team, await zipOfEntries(count, { 'SKILL.md': 'Body', 'a.png': '' })),
    far: 65_000,
  },
  'Files to read in that archive, expanded': {
    async send(team, size) {
      const files = { 'SKILL.md': 'Body', 'a.dat': Buffer.alloc((size - 4) % MiB), 'b.dat': Buffer.alloc(MiB) };
      return importSkill(team, await zipOfEntries(2 + Math.floor((size - 4) / MiB), files));
    },
    far: 1900 * MiB,
  },
  'A SCIM value': { send: (team, size) => scimUser(team, { displayName: 'a'.repeat(size) }), far: 3 * MiB },
  "A SCIM user's addresses": {
    send: (team, count) => scimUser(team, { emails: times(count, () => ({ value: address() })) }),
    far: 20_000,
  },
  'A SCIM patch': {
    send: async (team, count) =>
      scim(team, 'patch', `Users/${(await scimUser(team)).id}`, {
        Operations: times(count, (i) => ({ op: 'replace', path: 'displayName', value: `${i}` })),
      }),
    far: 20_000,
  },
};
