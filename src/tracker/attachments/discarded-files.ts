import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config/config.js';
import { Database } from '../../platform/database/database.js';
import { raw, sql } from '../../platform/database/sql.js';
import { Jobs } from '../../platform/jobs.js';
import { FileStorage } from './file-storage.js';

const FILES_PER_ROUND = 500;
const LONGEST_PAUSE_MS = 10_000;

/** A backup holds this advisory lock, so that the files of its snapshot stay until it has read them. */
export const KEEP_FILES_LOCK = `hashtext('multica files')`;

/** Removes the bytes of deleted attachments, and of uploads that never became one. */
@Injectable()
export class DiscardedFiles {
  constructor(
    private readonly db: Database,
    private readonly storage: FileStorage,
    config: Config,
    jobs: Jobs,
  ) {
    jobs.every(Math.min(config.sweepIntervalMs, LONGEST_PAUSE_MS), 'removal of discarded files', () =>
      this.removeDue(),
    );
  }

  private removeDue(): Promise<void> {
    return this.db.transaction(async (tx) => {
      const { free } = await tx.one<{ free: boolean }>(
        sql`SELECT pg_try_advisory_xact_lock_shared(${raw(KEEP_FILES_LOCK)}) AS free`,
      );
      if (!free) return;
      // A slow store may take longer than a transaction is usually allowed to sit idle.
      tx.send(sql`SET LOCAL idle_in_transaction_session_timeout = '1h'`);
      const files = await tx.rows<{ id: string }>(sql`
        DELETE FROM discarded_files WHERE id = ANY(ARRAY(
          SELECT id FROM discarded_files WHERE due_at <= clock_now() ORDER BY id LIMIT ${FILES_PER_ROUND} FOR UPDATE SKIP LOCKED))
        RETURNING id`);
      for (const { id } of files) await this.storage.remove(id);
    });
  }
}
