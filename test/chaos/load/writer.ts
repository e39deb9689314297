import { mention } from '../../bench/lib/content.js';
import type { Team } from './team.js';

/** A write that the server accepted for an agent. */
interface Trigger {
  what: string;
  agent;
  /** What the agent's prompt must hold. An assignment has no text. */
  mark?: string;
  isOn(task): boolean;
  /** Asks the server where it went, if that cannot be told from the tasks. */
  locate?(): Promise<unknown>;
}

let marks = 0;
const newMark = () => `mark-${++marks}`;

/** Makes writes that each carry a unique mark, and keeps a ledger of those that the server acknowledged. */
export class Writer {
  readonly issues: { id: string; title: string }[] = [];
  readonly comments: { id: string; content: string }[] = [];
  readonly edits: { issue_id: string; description: string }[] = [];
  readonly chats: { id: string; content: string }[] = [];
  readonly triggers: Trigger[] = [];
  /** Requests that were refused, failed, or never answered. */
  readonly errors: string[] = [];

  constructor(readonly team: Team) {}

  get count() {
    return this.issues.length + this.comments.length + this.edits.length + this.chats.length;
  }

  /** The owner files every issue and the colleague writes every comment, so the owner must be told of each. */
  async issue(agent?) {
    const assignee = agent && { assignee_type: 'agent', assignee_id: agent.id };
    const fields = { title: newMark(), status: 'todo', allow_duplicate: true, ...assignee };
    const { id, title } = await this.team.owner.post('/api/issues', fields);
    const issue = { id, title };
    this.issues.push(issue);
    const isOn = (task) => task.issue_id === id && task.kind === 'direct' && !task.wakeup_id;
    if (agent) this.triggers.push({ what: `the assignment of issue ${id}`, agent, isOn });
    return issue;
  }

  async edit(issue) {
    const description = newMark();
    await this.team.owner.put(`/api/issues/${issue.id}`, { description });
    this.edits.push({ issue_id: issue.id, description });
  }

  async comment(issue, text: string, parent?) {
    const mark = newMark();
    const body = { content: `${text} ${mark}`, parent_id: parent?.id };
    const { id, trigger_outcomes } = await this.team.colleague.post(`/api/issues/${issue.id}/comments`, body);
    this.comments.push({ id, content: body.content });
    return { id, mark, trigger_outcomes };
  }

  async mention(issue, agent, text = 'Please look.', parent?) {
    const { id, mark, trigger_outcomes } = await this.comment(issue, `${mention(agent)} ${text}`, parent);
    const blocked = trigger_outcomes.find(({ status }) => status === 'blocked');
    if (blocked) throw new Error(`Comment ${id} was blocked: ${JSON.stringify(blocked)}`);
    const isOn = (task) => task.delivered_comment_ids.includes(id);
    this.triggers.push({ what: `comment ${id}`, agent, mark, isOn });
    return { id };
  }

  async chat(agent) {
    const mark = newMark();
    const { id } = await this.team.owner.post('/api/chat/sessions', { agent_id: agent.id });
    await this.team.owner.post(`/api/chat/sessions/${id}/messages`, { content: mark });
    this.chats.push({ id, content: mark });
    this.triggers.push({ what: `chat ${id}`, agent, mark, isOn: (task) => task.chat_session_id === id });
  }

  async webhook() {
    const mark = newMark();
    const { owner, webhookPath, standIns } = this.team;
    const { run_id } = await owner.post(webhookPath, { mark });
    const isOn = (task) => task.autopilot_run_id === run_id;
    this.triggers.push({ what: `autopilot run ${run_id}`, agent: standIns[0], mark, isOn });
  }

  async wakeup(issue, agent) {
    const mark = newMark();
    const rule = { kind: 'at', after_seconds: 1, agent_id: agent.id, instruction: mark };
    const path = `/api/issues/${issue.id}/wakeups`;
    const { id } = await this.team.owner.post(path, rule);
    // It may join a task that is waiting already.
    let carrierId = '';
    const locate = async () =>
      (carrierId = (await this.team.owner.get(path)).find((one) => one.id === id).last_task_id ?? '');
    const isOn = (task) => task.wakeup_id === id || task.id === carrierId || task.parent_task_id === carrierId;
    this.triggers.push({ what: `wakeup ${id}`, agent, mark, isOn, locate });
  }

  /** Notes what goes wrong in place of throwing it. */
  attempt(write: () => Promise<unknown>) {
    return write().catch((error) => void this.errors.push(error.message));
  }
}
