import { Injectable } from '@nestjs/common';
import { Signals } from '../database/signals.js';

/** A node with clients repeats its interest this often. */
export const RENEW_INTEREST_MS = 5000;

/** Each carries one id: of a workspace, but of a user for `access` and of an invitation for `invitation`. */
type Kind = 'wanted' | 'relayed' | 'access' | 'invitation';

/**
 * Tells the nodes that hold people's sockets what to read. Events and transcripts are frequent, so they are
 * signalled only for the workspaces that some node has lately said it wants.
 */
@Injectable()
export class LiveHints {
  private readonly wanted = new Map<string, NodeJS.Timeout>();

  constructor(private readonly signals: Signals) {
    this.on('wanted', (id) => {
      clearTimeout(this.wanted.get(id));
      this.wanted.set(id, setTimeout(() => this.wanted.delete(id), 3 * RENEW_INTEREST_MS).unref());
    });
  }

  send(kind: Kind, id: string): void {
    if (kind !== 'relayed' || this.wanted.has(id)) this.signals.send('events', `${kind}/${id}`);
  }

  on(kind: Kind, handler: (id: string) => void): void {
    this.signals.on('events', (signal) => {
      const [sent, id = ''] = signal.split('/');
      if (sent === kind) handler(id);
    });
  }

  sendTranscript(workspaceId: string, taskId: string, firstSeq: number): void {
    if (this.wanted.has(workspaceId)) this.signals.send('transcript', `${workspaceId}/${taskId}/${firstSeq}`);
  }

  onTranscript(handler: (workspaceId: string, taskId: string, firstSeq: number) => void): void {
    this.signals.on('transcript', (signal) => {
      const [workspaceId = '', taskId = '', firstSeq] = signal.split('/');
      handler(workspaceId, taskId, Number(firstSeq));
    });
  }
}
