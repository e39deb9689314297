const AT_ONCE = 2;
const LONGEST_WAIT_MS = 10;

/**
 * Batches take turns. A busy node would otherwise send many small ones, which only queue inside Postgres. Queueing
 * here lets each grow meanwhile. No batch waits on a quiet node, and none waits long behind one that is stuck.
 */
export class Turns {
  private running = 0;
  private readonly waiting: (() => void)[] = [];

  async take<T>(work: () => Promise<T>): Promise<T> {
    if (this.running < AT_ONCE) this.running++;
    else await this.wait();
    try {
      return await work();
    } finally {
      if (--this.running < AT_ONCE) this.waiting[0]?.();
    }
  }

  private wait(): Promise<void> {
    return new Promise((resolve) => {
      const go = (): void => {
        clearTimeout(timer);
        this.waiting.splice(this.waiting.indexOf(go), 1);
        this.running++;
        resolve();
      };
      const timer = setTimeout(go, LONGEST_WAIT_MS);
      this.waiting.push(go);
    });
  }
}
