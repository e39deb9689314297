import { Injectable } from '@nestjs/common';
import { soleReaderOf } from '../../access/auth/privacy.js';
import { isOpenToWorkspace, type AgentAccess } from '../../agents/agents/agent-access.js';
import { isPresent } from '../../platform/collections.js';
import { asFilter, jsonb, sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import type { Recorded } from '../../platform/events/event.js';
import { Listeners, type Batch, type Listener } from '../../platform/events/listeners.js';
import { readLastSeqs } from '../../platform/events/sequence.js';
import { newId } from '../../platform/ids.js';
import { isSelected, WEBHOOK_TYPES } from '../feed/catalogue.js';
import { WebhookQueue } from './webhook-queue.js';

/** The last listener: one delivery for each endpoint and event, of those that every member could read. */
@Injectable()
export class MakeDeliveries implements Listener {
  readonly stage = 'webhooks';
  readonly types = WEBHOOK_TYPES;
  readonly where = sql`(SELECT true FROM webhook_endpoints WHERE workspace_id = e.workspace_id AND enabled LIMIT 1)`;

  constructor(
    listeners: Listeners,
    private readonly queue: WebhookQueue,
  ) {
    listeners.register(this);
  }

  async handle(tx: Tx, events: Recorded[], batch: Batch): Promise<void> {
    const workspaceId = events[0]!.workspace_id;
    const [endpoints, [counter], agents] = await Promise.all([
      tx.rows<{ id: string; event_types: string[] }>(sql`
        SELECT id, event_types FROM webhook_endpoints WHERE workspace_id = ${workspaceId} AND enabled FOR KEY SHARE`),
      readLastSeqs(tx, [workspaceId]),
      tx.rows<AgentAccess & { id: string }>(sql`
        SELECT id, owner_id, permission_mode, invocation_targets FROM agents
        WHERE id = ANY(${events.map(guardingAgentOf).filter(isPresent)}::uuid[]) AND ${asFilter(sql`workspace_id = ${workspaceId}`)}`),
    ]);
    const open = new Set([undefined, ...agents.filter(isOpenToWorkspace).map(({ id }) => id)]);
    const deliveries = events
      .filter((event) => !soleReaderOf(event) && open.has(guardingAgentOf(event)))
      .flatMap((event) => {
        const seq = (counter?.last_seq ?? 0) + batch.events.indexOf(event) + 1;
        return endpoints
          .filter(({ event_types }) => isSelected(event.type, event_types))
          .map(({ id }) => ({ id: newId(), endpoint_id: id, seq, event_type: event.type }));
      });
    if (deliveries.length === 0) return;
    tx.send(sql`
      INSERT INTO webhook_deliveries (id, endpoint_id, seq, event_type)
      SELECT * FROM jsonb_to_recordset(${jsonb(deliveries)}) AS d(id uuid, endpoint_id uuid, seq bigint, event_type text)`);
    tx.afterCommit(() =>
      new Set(deliveries.map(({ endpoint_id }) => endpoint_id)).forEach((id) => this.queue.wake(id)),
    );
  }
}

/** The agent that one must be able to see. The runs on an issue are listed to every member, whoever's they are. */
function guardingAgentOf({ type, stream_id, payload }: Recorded): string | undefined {
  if (type.startsWith('agent:')) return stream_id;
  const task = payload as { agent_id?: string; issue_id?: string | null };
  return type.startsWith('task:') && !task.issue_id ? task.agent_id : undefined;
}
