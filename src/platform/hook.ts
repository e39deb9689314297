/** A function that an upper area declares and calls, and that a lower area provides at start-up. */
export abstract class Hook<Args extends unknown[], Result> {
  private implementation?: (...args: Args) => Result;

  provide(implementation: (...args: Args) => Result): void {
    this.implementation = implementation;
  }

  call(...args: Args): Result {
    if (!this.implementation) throw new Error(`Nothing provides ${this.constructor.name}`);
    return this.implementation(...args);
  }
}
