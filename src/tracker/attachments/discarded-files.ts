import { Injectable, Logger } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { Database } from '../../platform/database/database.js';
import { sql } from '../../platform/database/sql.js';
import { FileStorage } from './file-storage.js';

const FILES_PER_ROUND = 500;

/** Removes the bytes of deleted attachments, and of uploads that never became one. */
@Injectable()
export class DiscardedFiles {
  private readonly logger = new Logger(DiscardedFiles.name);

  constructor(
    private readonly db: Database,
    private readonly storage: FileStorage,
  ) {}

  @Interval(10_000)
  async removeDue(): Promise<void> {
    await this.db
      .transaction(async (tx) => {
        const files = await tx.rows<{ id: string }>(sql`
          DELETE FROM discarded_files WHERE id = ANY(ARRAY(
            SELECT id FROM discarded_files WHERE due_at <= clock_now() ORDER BY id LIMIT ${FILES_PER_ROUND} FOR UPDATE SKIP LOCKED))
          RETURNING id`);
        for (const { id } of files) await this.storage.remove(id);
      })
      .catch((err: unknown) => this.logger.warn({ msg: 'Could not remove discarded files', err }));
  }
}
