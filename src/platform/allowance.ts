/** Bounds the bytes that work in progress holds. Work that does not fit waits its turn, and work too large for it runs alone. */
export class Allowance {
  /** The bytes of the work that waits. */
  waiting = 0;
  private held = 0;
  private readonly queue: { bytes: number; start: () => void }[] = [];

  constructor(private readonly most: number) {}

  /** Resolves to the function that gives the bytes back, which may be called more than once. */
  async take(bytes: number): Promise<() => void> {
    await new Promise<void>((start) => {
      this.queue.push({ bytes, start });
      this.waiting += bytes;
      this.admit();
    });
    let owed = bytes;
    return () => {
      this.held -= owed;
      owed = 0;
      this.admit();
    };
  }

  private admit(): void {
    for (let next; (next = this.queue[0]) && (this.held === 0 || this.held + next.bytes <= this.most);) {
      this.queue.shift();
      this.waiting -= next.bytes;
      this.held += next.bytes;
      next.start();
    }
  }
}
