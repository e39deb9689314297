export type Cell = string | number | boolean | null | undefined;

/** A column's heading, and how to fill it. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

// oxlint-disable-next-line no-control-regex -- these are what must not reach a terminal
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Other people's text, with nothing left in it that a terminal would act on. */
export const printable = (text: string): string => text.replace(CONTROLS, '');

export function oneLine(text: string, maxLength = Infinity): string {
  const line = printable(text.replace(/\s{2,}|[^\S ]/g, ' ')).trim();
  return line.length > maxLength ? `${line.slice(0, maxLength - 1).toWellFormed()}…` : line;
}

/** A longer cell pushes its own row along, and not every row. */
const MAX_PADDED = 200;

export function table<Row>(rows: Row[], columns: Columns<Row>): string {
  const lines = [
    Object.keys(columns),
    ...rows.map((row) => Object.values(columns).map((cell) => oneLine(String(cell(row) ?? '')))),
  ];
  const widths = Object.keys(columns).map((_heading, i) =>
    lines.reduce((widest, line) => Math.max(widest, Math.min(line[i]!.length, MAX_PADDED)), 0),
  );
  return lines
    .map((line) =>
      line
        .map((cell, i) => cell.padEnd(widths[i]!))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** A column of ids cut to 8 characters. Ids start with their time, so rows made together get as many more as tell them apart. */
export function idColumn(rows: { id: string }[], whole = false): (row: { id: string }) => string {
  const isEnough = (length: number): boolean => new Set(rows.map(({ id }) => id.slice(0, length))).size === rows.length;
  const length = whole ? undefined : [8, 13, 23].find(isEnough);
  return ({ id }) => id.slice(0, length);
}

/** Such as `2027-01-02 08:30`, in UTC. */
export const minute = (time: string | null | undefined): string => time?.slice(0, 16).replace('T', ' ') ?? '';
