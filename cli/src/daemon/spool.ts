import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ApiError } from '../api/api-error.js';
import type { Api } from '../api/api.js';
import type { Inputs } from '../api/types.js';
import { messageOf } from '../errors.js';
import type { Say } from '../machine/system-packages.js';
import { foldersIn, readRecord, writeRecord } from './files/records.js';
import { persist } from './persist.js';
import { isTaskGone } from './run/task-status.js';

type Action = 'messages' | 'session' | 'steering' | 'usage' | 'complete' | 'fail' | 'cancel-ack';
type Body<A extends Action> = Inputs<'post', `/api/daemon/tasks/{id}/${A}`>['body'];
type Report = { action: Action; body: unknown };

const FINAL: Action[] = ['complete', 'fail', 'cancel-ack'];

/** Anything else could come from a proxy, or from a token that its user can renew. */
const isRefusal = (error: unknown): boolean =>
  isTaskGone(error) || (error instanceof ApiError && [400, 409, 413, 422].includes(error.status));

/**
 * What runs have to report, on disk until the server accepts or refuses it: a folder for each task and a file for
 * each report. A task's reports go in order. Sending one twice changes nothing on the server.
 */
export class Spool {
  private readonly tasks = new Map<string, { count: number; sent: Promise<boolean> }>();

  constructor(
    private readonly folder: string,
    private readonly api: Api,
    private readonly say: Say,
    private readonly giveUp: AbortSignal,
  ) {}

  /** The tasks that an earlier daemon was running, or had not finished reporting. */
  leftBehind(): string[] {
    return foldersIn(this.folder);
  }

  async resume(taskId: string): Promise<void> {
    this.open(taskId);
    const names = readdirSync(join(this.folder, taskId)).filter((name) => name.endsWith('.json'));
    for (const name of names.sort()) this.enqueue(taskId, join(this.folder, taskId, name));
    await this.close(taskId);
  }

  open(taskId: string): void {
    this.tasks.set(taskId, { count: 0, sent: Promise.resolve(true) });
    mkdirSync(join(this.folder, taskId), { recursive: true, mode: 0o700 });
  }

  add<A extends Action>(taskId: string, action: A, body: Body<A>): void {
    const task = this.tasks.get(taskId);
    if (!task) return;
    const file = join(this.folder, taskId, `${String(++task.count).padStart(9, '0')}.json`);
    try {
      writeRecord(file, { action, body }, { flush: FINAL.includes(action) });
      this.enqueue(taskId, file);
    } catch (error) {
      this.say(`Run ${taskId}: a report is held in memory only. ${messageOf(error)}`);
      this.enqueue(taskId, file, { action, body });
    }
  }

  /** Waits until all of a task's reports have gone, or the daemon is stopping and they are left for the next. */
  async close(taskId: string): Promise<void> {
    if (await this.tasks.get(taskId)?.sent) rmSync(join(this.folder, taskId), { recursive: true, force: true });
    this.tasks.delete(taskId);
  }

  private enqueue(taskId: string, file: string, unsaved?: Report): void {
    const task = this.tasks.get(taskId)!;
    // Each is read when its turn comes, so a long outage fills the disk and not the memory.
    task.sent = task.sent
      .then(async (earlierSent) => {
        if (!earlierSent) return false;
        const report = unsaved ?? readRecord<Report>(file);
        if (report) await this.send(taskId, report);
        if (!unsaved) rmSync(file, { force: true });
        return true;
      })
      .catch(() => false);
  }

  private async send(id: string, { action, body }: Report): Promise<void> {
    const post = (): Promise<unknown> =>
      this.api.post(`/api/daemon/tasks/{id}/${action}`, { path: { id }, body: body as never });
    await persist(post, this.giveUp, (error) => !isRefusal(error)).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
      this.say(`Run ${id}: the server refused its "${action}" report. ${messageOf(error)}`);
    });
  }
}
