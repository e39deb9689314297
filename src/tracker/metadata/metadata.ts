import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { findIssue, lockIssue } from '../issues/issue-queries.js';
import type { MetadataDto } from './metadata.dto.js';

const MAX_KEYS = 50;
const MAX_BYTES = 8192;

/** A copy of `map` with `key` set to `value`, or without it for `undefined`. Any key is safe, `__proto__` included. */
export const withEntry = (map: Record<string, unknown>, key: string, value: unknown): Record<string, unknown> =>
  Object.fromEntries([
    ...Object.entries(map).filter(([other]) => other !== key),
    ...(value === undefined ? [] : [[key, value] as const]),
  ]);

/** Small facts on an issue. One key is written at a time, under the issue's lock, so writers of different keys never collide. */
@Injectable()
export class Metadata {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {}

  async get(actor: Actor, reference: string): Promise<MetadataDto> {
    const { metadata, revision } = await findIssue(this.db.lookups, actor, reference);
    return { metadata, issue_revision: revision };
  }

  /** `undefined` deletes the key. */
  set(actor: Actor, reference: string, key: string, value: unknown): Promise<MetadataDto> {
    if (!/^[a-zA-Z_][\w.-]{0,63}$/.test(key))
      throw invalid(
        'A metadata key is up to 64 letters, digits, underscores, dots and hyphens, and starts with a letter or underscore.',
      );
    if (typeof value === 'object' || (typeof value === 'number' && !Number.isFinite(value)))
      throw invalid('value must be a string, a number or a boolean.');

    return this.commands.run(actor, async (tx) => {
      const issue = await lockIssue(tx, actor, reference);
      const metadata = withEntry(issue.metadata, key, value);
      if (isDeepStrictEqual(metadata, issue.metadata)) return { metadata, issue_revision: issue.revision };
      if (Object.keys(metadata).length > MAX_KEYS)
        throw invalid(`An issue's metadata can have at most ${MAX_KEYS} keys.`);
      if (Buffer.byteLength(JSON.stringify(metadata)) > MAX_BYTES)
        throw invalid("An issue's metadata can be at most 8,192 bytes of JSON.");
      await this.events.append(tx, [draft(authorOf(actor), 'issue_metadata:changed', issue.id, { metadata })]);
      return { metadata, issue_revision: issue.revision + 1 };
    });
  }
}
