import { expect, it } from '@jest/globals';
import { empty, join, raw, sql } from './sql-tag.js';

const where = (condition) => sql`SELECT ${'a'} FROM t WHERE ${condition} LIMIT ${3}`;

it.each([
  [where(true), 'SELECT $1 FROM t WHERE $2 LIMIT $3', ['a', true, 3]],
  [where(sql`true`), 'SELECT $1 FROM t WHERE true LIMIT $2', ['a', 3]],
  [where(raw('false')), 'SELECT $1 FROM t WHERE false LIMIT $2', ['a', 3]],
  [where(sql`x = ${[1, 2]}${empty}`), 'SELECT $1 FROM t WHERE x = $2 LIMIT $3', ['a', [1, 2], 3]],
  [
    where(join([sql`x = ${1}`, sql`y`, 2], ' OR ')),
    'SELECT $1 FROM t WHERE x = $2 OR y OR $3 LIMIT $4',
    ['a', 1, 2, 3],
  ],
])('one template gives each of its statements its own text: %#', (statement, text, values) => {
  expect([statement.text, statement.values]).toEqual([text, values]);
});

it('keeps old fragments right after it has forgotten their shapes', () => {
  const old = sql`x = ${1}`;
  for (let i = 0; i < 30_000; i++) where(raw(`c${i}`));
  expect(where(old).text).toBe('SELECT $1 FROM t WHERE x = $2 LIMIT $3');
});
