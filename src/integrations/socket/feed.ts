import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { soleReaderOf } from '../../access/auth/privacy.js';
import { AgentViews } from '../../agents/agents/agent-views.js';
import { Agent } from '../../agents/agents/agent.entity.js';
import { Database } from '../../platform/database/database.js';
import { isFull } from '../../platform/database/one-batch.js';
import { sql } from '../../platform/database/sql.js';
import { bySystem, type EventType } from '../../platform/events/event.js';
import { readEventsAfter, type Numbered } from '../../platform/events/sequence.js';
import { firstPart } from '../../platform/http/long-texts.js';
import { findTasks } from '../../runs/queue/task-queries.js';
import { isFinished, soleReaderOfTask } from '../../runs/queue/task.js';
import { readMessages } from '../../runs/transcripts/transcripts.js';
import { sharedPages } from '../loader.js';
import { encode } from './connection.js';
import { readActivityFrames } from './frames/activity-frames.js';
import { agentFrames } from './frames/agent-frames.js';
import { autopilotFrames } from './frames/autopilot-frames.js';
import { chatFrames } from './frames/chat-frames.js';
import { inboxFrames } from './frames/inbox-frames.js';
import { issueFrames } from './frames/issue-frames.js';
import { projectFrames } from './frames/project-frames.js';
import type { Audience, Frames, Rule, Rules } from './frames/rules.js';
import { Views } from './frames/views.js';
import { wakeupFrames } from './frames/wakeup-frames.js';
import { workspaceFrames } from './frames/workspace-frames.js';
import { takeTurn } from './turns.js';

// A page is in memory until its slowest client has it.
const PAGE_SIZE = 50;
const [LEAST_REST_MS, MOST_REST_MS] = [25, 250];
/** The text of the issue or comment that an event's frame shows, which is held twice: as read, and as JSON. */
const SHOWN_BYTES = sql`2 * coalesce(CASE
  WHEN e.type LIKE 'issue%' THEN (SELECT octet_length(description) FROM issues WHERE id = e.stream_id)
  WHEN e.type LIKE 'comment:%' THEN (SELECT octet_length(content) FROM comments WHERE id = (e.payload ->> 'comment_id')::uuid)
  END, 0)`;

const RULES: Rules = {
  ...workspaceFrames,
  ...agentFrames,
  ...issueFrames,
  ...projectFrames,
  ...autopilotFrames,
  ...inboxFrames,
  ...chatFrames,
  ...wakeupFrames,
};

export interface EventPage {
  entries: { event: Numbered; frames: (Audience & { part: number; text: Buffer })[] }[];
  more: boolean;
  /** Its readers wait for this before they read on, so that a busy workspace is read in batches, and by all at once. */
  rested?: Promise<void>;
}

export interface TranscriptPage {
  audience: Audience;
  finished: boolean;
  messages: { seq: number; text: Buffer }[];
  more: boolean;
}

/** Lasts until every reader of a page has had its turn, and then twice as long again, so that writes keep most of the node. */
async function rest(hasMore: boolean): Promise<void> {
  const began = performance.now();
  await setImmediate();
  await takeTurn();
  if (!hasMore) await sleep(Math.min(Math.max(2 * (performance.now() - began), LEAST_REST_MS), MOST_REST_MS));
}

/** Reads the log and the transcripts as frames. Clients that stand at the same place share each read. */
@Injectable()
export class Feed {
  readonly events = sharedPages((workspaceId, after) => this.readEvents(workspaceId, after));
  readonly transcript = sharedPages((taskId, after) => this.readTranscript(taskId, after));

  constructor(
    private readonly db: Database,
    private readonly agents: AgentViews,
  ) {}

  private async readEvents(workspaceId: string, after: number): Promise<EventPage> {
    const events = await readEventsAfter(this.db, workspaceId, after, PAGE_SIZE, SHOWN_BYTES);
    if (events.length === 0) return { entries: [], more: false };
    const views = new Views(this.db, this.agents, workspaceId);
    const framesOf = async (event: Numbered): Promise<Frames> =>
      (!event.erased && (RULES[event.type] as Rule<EventType> | undefined)?.(event, views)) || [];
    const [activitiesOf, own] = await Promise.all([
      readActivityFrames(this.db, events),
      Promise.all(events.map(framesOf)),
    ]);
    const entries = events.map((event, i) => {
      const reader = soleReaderOf(event);
      const frames = [...(own[i] ?? []), ...activitiesOf(event)].flatMap((frame, part) => {
        if (!frame) return [];
        const { type, payload, impersonal, ...audience } = frame;
        const { actor_type, actor_id } = reader && impersonal ? bySystem(workspaceId) : event;
        return {
          ...audience,
          ...(reader && !impersonal && { recipientId: reader }),
          part,
          text: encode({ type, payload, actor_type, actor_id: actor_id ?? '', seq: event.seq, part }),
        };
      });
      return { event, frames };
    });
    const more = isFull(events, PAGE_SIZE);
    return { entries, more, rested: rest(more) };
  }

  private async readTranscript(taskId: string, after: number): Promise<TranscriptPage | undefined> {
    const [task] = await findTasks(this.db, sql`t.id = ${taskId}`);
    if (!task) return undefined;
    const [agent, page] = await Promise.all([
      this.db.manager.findOneBy(Agent, { id: task.agent_id }),
      readMessages(this.db, task, after, PAGE_SIZE),
    ]);
    if (!agent) return undefined;
    const { part: messages, taken } = await firstPart(page);
    return {
      audience: { agent, recipientId: soleReaderOfTask(task) },
      finished: isFinished(task),
      messages: messages.map((payload) => ({
        seq: payload.seq,
        text: encode({ type: 'task:message', payload, actor_type: 'agent', actor_id: agent.id }),
      })),
      more: page.length === PAGE_SIZE || taken < page.length,
    };
  }
}
