/** Resolves on Ctrl-C, on a request to terminate, or when the terminal goes away. */
export function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    // The handlers stay, because npm passes on a Ctrl-C that this process has already had from the terminal.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
    process.stderr.on('error', () => {});
  });
}
