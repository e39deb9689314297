import { Injectable } from '@nestjs/common';
import { AgentViews } from '../../agents/agents/agent-views.js';
import { Database } from '../../platform/database/database.js';
import { sql } from '../../platform/database/sql.js';
import { forbidden, notFound } from '../../platform/errors.js';
import { findTask, isInWorkspace } from '../../runs/queue/task-queries.js';
import type { SubscriptionDto } from './socket.dto.js';
import type { Viewer } from './viewer.js';

@Injectable()
export class Subscriptions {
  constructor(
    private readonly db: Database,
    private readonly agents: AgentViews,
  ) {}

  /** The answer leaves in the same turn as the change, so it marks the place in the stream from which that holds. */
  async subscribe(viewer: Viewer, request: SubscriptionDto): Promise<void> {
    const { scope, id, after } = request;
    if (scope === 'task') {
      const task = await findTask(this.db, id, isInWorkspace(viewer.actor.workspaceId));
      await this.agents.findVisible(viewer.actor, task.agent_id);
      const { last } = await this.db.one<{ last: number }>(
        sql`SELECT coalesce(max(seq), 0) AS last FROM task_messages WHERE task_id = ${id}`,
      );
      viewer.tails.subscribe(id, after ?? viewer.tails.positionIn(id) ?? last);
    } else viewer.follows[ownScope(viewer, request)] = true;
    const answered = viewer.connection.send({ type: 'subscribe_ack', payload: { scope, id } });
    void viewer.pump();
    await answered;
  }

  async unsubscribe(viewer: Viewer, request: SubscriptionDto): Promise<void> {
    const { scope, id } = request;
    if (scope === 'task') viewer.tails.unsubscribe(id);
    else viewer.follows[ownScope(viewer, request)] = false;
    if (!viewer.follows.workspace) viewer.tails.keepOnlySubscribed();
    await viewer.connection.send({ type: 'unsubscribe_ack', payload: { scope, id } });
  }
}

function ownScope({ actor }: Viewer, { scope, id }: SubscriptionDto): 'workspace' | 'user' {
  if (scope !== 'workspace' && scope !== 'user') throw notFound(scope);
  if (id !== (scope === 'user' ? actor.userId : actor.workspaceId))
    throw forbidden(`A socket may follow only its own ${scope}.`);
  return scope;
}
