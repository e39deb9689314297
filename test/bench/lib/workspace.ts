import { randomUUID } from 'node:crypto';
import type { Api } from './api.js';
import { prose } from './content.js';
import { Daemon } from './daemon.js';

const shortId = () => randomUUID().slice(0, 8);

/** Issue fields for unmeasured set-up: skipping the duplicate-title check keeps large seeds quick. */
export const SEEDING = { allow_duplicate: true };

/** A throwaway workspace, and everything a scenario puts in it, made through the public API. */
export class Workspace {
  readonly api: Api;
  #daemons: Daemon[] = [];
  #serial = 0;

  static async create(api, label) {
    const slug = `bench-${label}-${shortId()}`;
    const { id } = await api.post('/api/workspaces', { name: slug, slug });
    return new Workspace(api, id);
  }

  constructor(
    private readonly unscopedApi: Api,
    readonly id: string,
  ) {
    this.api = unscopedApi.withHeaders({ 'x-workspace-id': id });
  }

  async addDaemon() {
    const daemon = await Daemon.register(this.unscopedApi, this.id);
    this.#daemons.push(daemon);
    return daemon;
  }

  addAgent(daemon) {
    const name = `agent-${++this.#serial}`;
    return this.api.post('/api/agents', { name, runtime_id: daemon.runtimeId, instructions: prose(0, 150) });
  }

  /** Brings the user who holds `token` in by invitation. */
  async addMember(token) {
    const visitor = this.unscopedApi.as(token);
    const { id, email } = await visitor.get('/api/me');
    const invitation = await this.api.post(`/api/workspaces/${this.id}/members`, { email, role: 'member' });
    await visitor.post(`/api/invitations/${invitation.id}/accept`);
    return { id, api: this.api.as(token) };
  }

  addIssue(fields = {}) {
    const serial = ++this.#serial;
    const title = `${prose(serial, 6)} ${serial}`;
    return this.api.post('/api/issues', { title, description: prose(-serial, 60), status: 'todo', ...fields });
  }

  addIssueFor(agent, fields = {}) {
    return this.addIssue({ assignee_type: 'agent', assignee_id: agent.id, ...fields });
  }

  addComment(issue, content, parent?) {
    return this.api.post(`/api/issues/${issue.id}/comments`, { content, parent_id: parent?.id });
  }

  close() {
    for (const daemon of this.#daemons) daemon.close();
  }
}
