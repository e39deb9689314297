/** A job that never overlaps itself. Asking for it while it runs makes it run once more afterwards. */
export class SerialJob {
  private current?: Promise<void>;
  private again = false;

  constructor(
    private readonly job: () => Promise<void>,
    private readonly onError: (error: unknown) => void,
  ) {}

  request(): void {
    this.again = true;
    this.current ??= this.loop();
  }

  async idle(): Promise<void> {
    await this.current;
  }

  private async loop(): Promise<void> {
    while (this.again) {
      this.again = false;
      await this.job().catch(this.onError);
    }
    this.current = undefined;
  }
}
