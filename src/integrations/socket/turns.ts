const SOCKETS_PER_TURN = 8;

const waiting: (() => void)[] = [];

function letSomeGo(): void {
  for (const go of waiting.splice(0, SOCKETS_PER_TURN)) go();
  if (waiting.length > 0) setImmediate(letSomeGo);
}

/** Writing to a thousand sockets takes tens of milliseconds, so they go a few at a time, and requests get in between. */
export const takeTurn = (): Promise<void> =>
  new Promise((go) => {
    if (waiting.push(go) === 1) setImmediate(letSomeGo);
  });
