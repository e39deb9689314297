// The original, multica-ai/multica v0.4.32, under the same scenarios: the median of three runs, each on a new database.
// Postgres 15, the server and the driver shared two cores, and it had its best case: a session token and no JIT.

/** What `pgbench` did beside those runs. A figure is scaled by how the same measure compares on this machine. */
export const CALIBRATION = { write_tps: 6950, read_tps: 56_900, serial_write_tps: 1870 };

/** [what, the result that holds it, its field, the original's figure, what scales it, how many times better we aim to be] */
export const SPEEDS = [
  ['From a mention to its claim, median ms', 'wake', 'p50_ms', 17.4, 'serial_write_tps', 2],
  ['Whole runs a second', 'lifecycle', 'ops_per_s', 55, 'write_tps', 4],
  ['Comments a second, with five subscribers', 'comments', 'settled_ops_per_s', 555, 'write_tps', 2],
  ['Issues created a second', 'issues', 'ops_per_s', 206, 'write_tps', 4],
  ['The same, among 10,000 issues', 'reads issue_create', 'ops_per_s', 51, 'write_tps', 15],
  ['Transcript messages a second', 'transcript', 'messages_per_s', 9400, 'write_tps', 3],
  ['Reads of one issue a second', 'reads issue_get', 'ops_per_s', 1840, 'read_tps', 2],
  ["Reads of a thread's last 30 replies a second", 'reads thread_tail', 'ops_per_s', 621, 'read_tps', 2],
  ['Pages of 50 issues a second', 'reads issue_list', 'ops_per_s', 410, 'read_tps', 2],
  ['Searches a second, among 10,000 issues', 'reads search', 'ops_per_s', 27, 'read_tps', 10],
  ['A claim with 16 tasks queued, median ms', 'backlog depth_16', 'p50_ms', 8.3, 'serial_write_tps', 2],
  ['A claim with 5,000 queued, median ms', 'backlog depth_5000', 'p50_ms', 52.5, 'serial_write_tps', 10],
] as const;

/** Figures that are not scaled: [what, the result, its field, the original's figure, the most that we aim for] */
export const CEILINGS = [
  ['Mentions lost, of 765 sent in bursts', 'burst', 'lost', 150, 0],
  ["The server's peak memory, MB", 'memory', 'server_peak_mb', 96, 300],
  ['`multica issue get`, ms more than `node -e 0`', 'cli', 'more_ms', '13 in all', 35],
  ['Round trips to Postgres: a mention', 'round_trips', 'comment', 19, 6],
  ['Round trips to Postgres: a claim', 'round_trips', 'claim', 35, 11],
  ['Round trips to Postgres: a completion', 'round_trips', 'complete', 25, 8],
] as const;
