/** Ends a run with one of the queue's failure reasons. */
export class RunFailure extends Error {
  constructor(
    readonly reason: string,
    message: string,
  ) {
    super(message);
  }
}
