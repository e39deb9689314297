import { Logger } from '@nestjs/common';
import type { Actor } from '../../access/auth/caller.js';
import { Refusal } from '../../platform/errors.js';
import type { Numbered } from '../../platform/events/sequence.js';
import type { Admission, Pass, Position } from './admission.js';
import type { Connection } from './connection.js';
import type { Feed } from './feed.js';
import { TASK_ENDINGS } from './frames/agent-frames.js';
import { isFor } from './frames/rules.js';
import { TranscriptTails } from './transcript-tails.js';
import { takeTurn } from './turns.js';

const logger = new Logger('Socket');

/**
 * One signed-in client. It only ever reads the log from its own position, and a hint only makes it look: catching up
 * and following live are the same loop, so there is no seam between them, and what it has yet to get stays in Postgres.
 */
export class Viewer {
  readonly tails: TranscriptTails;
  readonly follows = { workspace: true, user: true, transcripts: true };
  /** Chats that it follows even if it has left its `user` scope. */
  readonly chats = new Set<string>();
  private behind = true;
  private pumping = false;

  constructor(
    readonly connection: Connection,
    private readonly pass: Pass,
    private position: Position,
    private readonly feed: Feed,
    private readonly admission: Admission,
  ) {
    this.tails = new TranscriptTails(feed, connection, () => this.actor);
  }

  get actor(): Actor {
    return this.pass.actor;
  }

  get hearsOfInvitations(): boolean {
    return this.follows.user && !this.pass.isConfined;
  }

  /** The log has grown, to `lastSeq` if that is known. */
  wake(lastSeq = Infinity): void {
    if (lastSeq > this.position.seq || this.position.part !== undefined) this.behind = true;
    void this.pump();
  }

  /** Sends what is waiting. After a failure it stays where it is, and the next poll wakes it. */
  async pump(): Promise<void> {
    if (this.pumping) return;
    this.pumping = true;
    try {
      while (this.connection.isOpen && (this.behind || this.tails.stale().length > 0)) {
        if (this.behind) await this.sendEvents();
        for (const taskId of this.tails.stale()) await this.tails.sendPage(taskId);
      }
    } catch (err) {
      if (this.connection.isOpen) logger.warn({ msg: 'Could not read for a socket, and will try again', err });
    }
    this.pumping = false;
  }

  /** Takes up the person's present role, or closes the socket if their token or membership has ended. */
  async recheck(): Promise<void> {
    try {
      const actor = await this.admission.recheck(this.pass);
      if (actor) return void (this.pass.actor = actor);
      void this.connection.send({ ...(await this.admission.farewell(this.pass)), actor_type: 'system', actor_id: '' });
      this.connection.refuse('workspace not found');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.connection.refuse(error.message);
    }
  }

  private async sendEvents(): Promise<void> {
    this.behind = false;
    const { seq, part } = this.position;
    const { entries, more, rested } = await this.feed.events(
      this.actor.workspaceId,
      part === undefined ? seq : seq - 1,
    );
    if (entries.some(({ event }) => this.changesRights(event))) await this.recheck();
    // A run's last messages come before its ending.
    for (const { event } of entries) {
      if ((TASK_ENDINGS.includes(event.type) || event.type === 'chat:done') && 'task_id' in event.payload)
        while (await this.tails.sendPage(String(event.payload.task_id)));
    }
    if (entries.length > 0) await takeTurn();
    for (const { event, frames } of entries) {
      for (const frame of frames) {
        const isNew = event.seq > seq || frame.part > (part ?? Infinity);
        const isFollowed = frame.recipientId
          ? this.follows.user || this.chats.has(event.stream_id)
          : this.follows.workspace;
        if (isNew && isFollowed && isFor(this.actor, frame)) await this.connection.write(frame.text);
      }
      this.position = { seq: event.seq };
    }
    if (more) this.behind = true;
    await rested;
  }

  private changesRights(event: Numbered): boolean {
    return (
      (event.type === 'member:updated' || event.type === 'member:removed') &&
      event.payload.user_id === this.actor.userId
    );
  }
}
