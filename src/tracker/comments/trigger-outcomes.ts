import { Injectable } from '@nestjs/common';
import { Hook } from '../../platform/hook.js';
import type { Instant } from '../../platform/time.js';
import { wakes, type Mention } from '../mentions/mentions.js';
import type { TriggerOutcomeDto } from './comment.dto.js';

export interface CommentWrite {
  issueId: string;
  eventId: string;
  occurredAt: Instant;
  mentions: Mention[];
}

/** Reads what the routing of a comment decided, or `undefined` if the relay has not reached it. */
@Injectable()
export class TriggerOutcomes extends Hook<[write: CommentWrite], Promise<TriggerOutcomeDto[] | undefined>> {
  async of(write: CommentWrite): Promise<TriggerOutcomeDto[] | undefined> {
    const targets = write.mentions.filter(wakes);
    if (targets.length === 0) return undefined;
    // The comment is saved by now, so failing to read its outcome must not fail the request.
    const outcomes = await this.call(write).catch(() => undefined);
    if (outcomes) return outcomes.length > 0 ? outcomes : undefined;
    return targets.map(({ type, id }) => ({
      target_type: type,
      target_id: id,
      status: 'deferred',
      reason_code: 'relay_pending',
    }));
  }
}
