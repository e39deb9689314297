/** RFC 3339 in UTC with six decimals, such as `2027-01-02T08:00:00.000000Z`. Instants compare as strings. */
export type Instant = string;

/** Reads `2027-01-02 08:00:00.5+00`, which is how Postgres writes a `timestamptz` in a UTC session. */
export const instantFromPostgres = (text: string): Instant =>
  `${text.slice(0, 10)}T${text.slice(11, 19)}.${text.slice(20, -3).padEnd(6, '0')}Z`;

export const instantOf = (date: Date): Instant => `${date.toISOString().slice(0, -1)}000Z`;

/** Reads an RFC 3339 time in any zone, keeping the microseconds that a `Date` would lose. */
export function parseInstant(text: string): Instant {
  const fraction = /\.(\d{1,6})/.exec(text)?.[1] ?? '';
  return `${new Date(text).toISOString().slice(0, 19)}.${fraction.padEnd(6, '0')}Z`;
}

export const plusSeconds = (instant: Instant, seconds: number): Instant =>
  instantOf(new Date(Date.parse(instant) + seconds * 1000));

export const SECONDS_PER_DAY = 86_400;

/** A row with its `created_at` and `updated_at` as the API gives them. */
export const withWholeSeconds = <T extends { created_at: Instant; updated_at: Instant }>(row: T): T => ({
  ...row,
  created_at: wholeSeconds(row.created_at),
  updated_at: wholeSeconds(row.updated_at),
});

/** The API gives times in whole seconds, except in cursors. */
export function wholeSeconds(instant: Instant): string;
export function wholeSeconds(instant: Instant | null): string | null;
export function wholeSeconds(instant: Instant | null): string | null {
  return instant && `${instant.slice(0, 19)}Z`;
}
