import { Injectable } from '@nestjs/common';
import { Secrets } from '../config/secrets.js';
import { sql } from '../database/sql.js';
import type { Tx } from '../database/tx.js';
import { conflict, gone } from '../errors.js';
import { idsIn } from '../ids.js';
import { Retention } from '../retention.js';

export interface IdempotencyKey {
  /** The user or run that sent it. */
  callerId: string;
  key: string;
  /** The answer is deleted with this workspace. */
  workspaceId: string | undefined;
  /** A hash of the route, workspace and body. */
  fingerprint: string;
}

const EXPIRED = sql`r.created_at < clock_now() - interval '24 hours'`;

/** The first answer to each `Idempotency-Key`, committed with its command. */
@Injectable()
export class StoredAnswers {
  constructor(
    private readonly secrets: Secrets,
    retention: Retention,
  ) {
    retention.remove('idempotency_keys', EXPIRED);
  }

  /** Reserves the key, or returns its earlier answer. A concurrent repeat waits here for the first to commit. */
  async reserve<T>(
    tx: Tx,
    { callerId, key, workspaceId, fingerprint }: IdempotencyKey,
  ): Promise<{ result: T } | undefined> {
    const reserved = await tx.row(sql`
      INSERT INTO idempotency_keys AS r (caller_id, key, workspace_id, fingerprint)
      VALUES (${callerId}, ${key}, ${workspaceId ?? null}, ${fingerprint})
      ON CONFLICT (caller_id, key) DO UPDATE
      SET workspace_id = excluded.workspace_id, fingerprint = excluded.fingerprint, created_at = excluded.created_at
      WHERE ${EXPIRED}
      RETURNING true`);
    if (reserved) return undefined;

    const earlier = await tx.one<{ fingerprint: string; sealed_answer: Buffer | null }>(
      sql`SELECT fingerprint, sealed_answer FROM idempotency_keys WHERE caller_id = ${callerId} AND key = ${key}`,
    );
    if (earlier.fingerprint !== fingerprint) {
      throw conflict('This Idempotency-Key was used for a different request.', { code: 'idempotency_key_reused' });
    }
    if (!earlier.sealed_answer)
      throw gone('This request was carried out, and its answer was erased by a later deletion.');
    return this.secrets.open(earlier.sealed_answer);
  }

  store(tx: Tx, { callerId, key }: IdempotencyKey, result: unknown): void {
    const subjectIds = idsIn(JSON.stringify({ result }));
    tx.send(sql`
      UPDATE idempotency_keys SET sealed_answer = ${this.secrets.seal({ result })}, subject_ids = ${subjectIds}
      WHERE caller_id = ${callerId} AND key = ${key}`);
  }
}
