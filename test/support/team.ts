import { deepStrictEqual } from 'node:assert';
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import pg from 'pg';
import { Client } from './client.js';
import { FakeDaemon } from './fake-daemon.js';
import { createDatabase } from './postgres.js';
import { eventually } from './scratch.js';
import { ServerProcess } from './server-process.js';

export type Person = Client & { id: string; email: string; token: string };

let serial = 0;

export const mention = ({ id }, type = 'agent') => `[@someone](mention://${type}/${id})`;

export const assignedTo = ({ id }, type = 'agent') => ({ assignee_type: type, assignee_id: id });

/** The built server on a database of its own. */
export class World {
  server: ServerProcess;
  databaseUrl: string;
  db: pg.Pool;

  async start(env = {}) {
    this.databaseUrl = await createDatabase();
    this.server = await ServerProcess.start(this.databaseUrl, env);
    this.db = new pg.Pool({ connectionString: this.databaseUrl, max: 4 }).on('error', () => {});
  }

  async stop() {
    await this.db.end();
    await this.server.stop();
  }

  get anonymous() {
    return new Client(this.server.url);
  }

  async sql(text: string, ...values: unknown[]) {
    return (await this.db.query(text, values.length > 0 ? values : undefined)).rows;
  }

  /** Written straight to the database, because `multica admin token` takes a second each time. */
  async person(): Promise<Person> {
    const [id, token, name] = [randomUUID(), `mul_${randomBytes(20).toString('hex')}`, `person${++serial}`];
    const email = `${name}@example.com`;
    await this.sql(`INSERT INTO users VALUES ($1, $2, $3, NULL, NULL, NULL, '', now(), now())`, id, email, name);
    const hash = createHash('sha256').update(token).digest();
    await this.sql(`INSERT INTO personal_tokens VALUES ($1, $1, 'test', $2, 'mul_', NULL, NULL, now())`, id, hash);
    return Object.assign(this.anonymous.as(token), { id, email, token });
  }

  async team() {
    const founder = await this.person();
    const workspace = await founder.post('/api/workspaces', { name: 'Acme', slug: `acme-${++serial}` });
    const owner = inWorkspace(founder, workspace.id);
    return new Team(this, workspace, owner, await FakeDaemon.register(owner, workspace.id));
  }

  /** Moves the server's one clock forward. */
  async advanceClock(seconds: number) {
    const [{ ahead }] = await this.sql('SELECT extract(epoch FROM clock_now() - statement_timestamp()) AS ahead');
    await this.sql(`CREATE OR REPLACE FUNCTION clock_now() RETURNS timestamptz LANGUAGE sql STABLE
                    AS $$SELECT statement_timestamp() + interval '${Number(ahead) + seconds} seconds'$$`);
  }

  /** Waits until every event, the listeners' own included, has been relayed. */
  settled() {
    return eventually(async () => deepStrictEqual([...(await this.sql('SELECT position FROM outbox'))], []));
  }

  /** Keeps every node from relaying the workspace's events until the result is called. */
  holdRelay(workspaceId: string) {
    return this.hold('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', workspaceId);
  }

  /** Keeps the locks that a statement takes until the result is called. */
  async hold(text: string, ...values: unknown[]) {
    const client = await this.db.connect();
    await client.query('BEGIN');
    await client.query(text, values);
    return async () => {
      await client.query('COMMIT');
      client.release();
    };
  }
}

const inWorkspace = (person: Person, workspaceId: string): Person =>
  Object.assign(person.with({ 'x-workspace-id': workspaceId }), {
    id: person.id,
    email: person.email,
    token: person.token,
  });

/** A workspace, with its owner and their daemon. */
export class Team {
  readonly id: string;

  constructor(
    readonly world: World,
    readonly workspace,
    readonly owner: Person,
    readonly daemon: FakeDaemon,
  ) {
    this.id = workspace.id;
  }

  async member(role = 'member') {
    const person = await this.world.person();
    const invitation = await this.owner.post(`/api/workspaces/${this.id}/members`, { email: person.email, role });
    await person.post(`/api/invitations/${invitation.id}/accept`);
    return inWorkspace(person, this.id);
  }

  /** Open to the workspace, on the owner's daemon. */
  agent(fields = {}) {
    return this.owner.post('/api/agents', {
      name: `agent${++serial}`,
      runtime_id: this.daemon.runtimeId,
      visibility: 'workspace',
      ...fields,
    });
  }

  /** An agent with a daemon of its own, so that a test chooses whose task is claimed. */
  async worker(fields = {}, owner = this.owner) {
    const daemon = await FakeDaemon.register(owner, this.id);
    const agent = await owner.post('/api/agents', {
      name: `agent${++serial}`,
      runtime_id: daemon.runtimeId,
      visibility: 'workspace',
      ...fields,
    });
    return { ...agent, daemon };
  }

  issue(fields = {}, author: Client = this.owner) {
    return author.post('/api/issues', { title: `Issue ${++serial}`, ...fields });
  }

  issueFor(agent, fields = {}, author: Client = this.owner) {
    return this.issue({ ...assignedTo(agent), ...fields }, author);
  }

  squad(leader, fields = {}) {
    return this.owner.post('/api/squads', { name: `squad${++serial}`, leader_id: leader.id, ...fields });
  }

  update(issue, fields, author: Client = this.owner) {
    return author.put(`/api/issues/${issue.id}`, fields);
  }

  comment(issue, content: string, parent?, author: Client = this.owner) {
    return author.post(`/api/issues/${issue.id}/comments`, { content, parent_id: parent?.id });
  }

  comments(issue, query = '') {
    return this.owner.get(`/api/issues/${issue.id}/comments${query}`);
  }

  /** Oldest first. */
  async tasks(issue) {
    return (await this.owner.get(`/api/issues/${issue.id}/task-runs`)).reverse();
  }
}
