import { Injectable, Logger } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { readInvitations } from '../../access/invitations/invitations.js';
import { inBatches } from '../../platform/collections.js';
import { Database } from '../../platform/database/database.js';
import { Signals } from '../../platform/database/signals.js';
import { sql } from '../../platform/database/sql.js';
import { EventStore } from '../../platform/events/event-store.js';
import { LiveHints, RENEW_INTEREST_MS } from '../../platform/events/live-hints.js';
import { LogWatch } from '../log-watch.js';
import type { Viewer } from './viewer.js';

/** The clients connected to this node, and what wakes them. */
@Injectable()
export class Viewers {
  private readonly logger = new Logger(Viewers.name);
  private readonly byWorkspace = new Map<string, Set<Viewer>>();

  constructor(
    private readonly db: Database,
    private readonly log: LogWatch,
    hints: LiveHints,
    signals: Signals,
    events: EventStore,
  ) {
    hints.onTranscript((workspaceId, taskId, firstSeq) => {
      for (const viewer of this.in(workspaceId)) {
        viewer.tails.hear(taskId, firstSeq, viewer.follows.workspace && viewer.follows.transcripts);
        void viewer.pump();
      }
    });

    const recheckUser = (userId: string): void => this.recheck(this.of(userId));
    signals.on('workspaces_changed', recheckUser);
    hints.on('access', recheckUser);
    for (const type of ['token:revoked', 'session:ended'] as const)
      events.addStep(type, async (tx, { payload }) => tx.afterCommit(() => hints.send('access', payload.user_id)));

    hints.on('invitation', (id) => this.inBackground(this.tellInvitee(id)));
    for (const type of ['invitation:created', 'invitation:revoked'] as const)
      events.addStep(type, async (tx, { stream_id }) => tx.afterCommit(() => hints.send('invitation', stream_id)));
  }

  add(viewer: Viewer): void {
    const { workspaceId } = viewer.actor;
    const viewers = this.byWorkspace.get(workspaceId) ?? new Set<Viewer>();
    this.byWorkspace.set(workspaceId, viewers.add(viewer));
    const unwatch = this.log.watch(workspaceId, (lastSeq) => viewer.wake(lastSeq));
    viewer.connection.onClose(() => {
      unwatch();
      if (viewers.delete(viewer) && viewers.size === 0) this.byWorkspace.delete(workspaceId);
    });
    viewer.wake();
  }

  @Interval(RENEW_INTEREST_MS)
  renew(): void {
    const viewers = this.all();
    for (const viewer of viewers) viewer.tails.expire();
    this.recheck(viewers);
  }

  /** The invitee's sockets are on other workspaces, so this frame has no `seq` and is not sent again. */
  private async tellInvitee(id: string): Promise<void> {
    if (this.byWorkspace.size === 0) return;
    const [invitation] = await readInvitations(this.db, sql`i.id = ${id}`);
    if (!invitation?.invitee_user_id) return;
    const { invitee_email, invitee_user_id, inviter_id, status } = invitation;
    const frame =
      status === 'revoked'
        ? {
            type: 'invitation:revoked',
            payload: { invitation_id: id, invitee_email, invitee_user_id },
            actor_type: 'system',
            actor_id: '',
          }
        : { type: 'invitation:created', payload: { invitation }, actor_type: 'member', actor_id: inviter_id };
    for (const viewer of this.of(invitee_user_id)) if (viewer.hearsOfInvitations) void viewer.connection.send(frame);
  }

  private recheck(viewers: Viewer[]): void {
    this.inBackground(inBatches(viewers, (viewer) => viewer.recheck()));
  }

  private inBackground(work: Promise<unknown>): void {
    work.catch((err: unknown) => {
      if (this.byWorkspace.size > 0) this.logger.warn({ msg: 'Could not read for the connected sockets', err });
    });
  }

  private in(workspaceId: string): Viewer[] {
    return [...(this.byWorkspace.get(workspaceId) ?? [])];
  }

  private of(userId: string): Viewer[] {
    return this.all().filter((viewer) => viewer.actor.userId === userId);
  }

  private all(): Viewer[] {
    return [...this.byWorkspace.values()].flatMap((viewers) => [...viewers]);
  }
}
