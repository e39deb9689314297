import { v7 } from 'uuid';

export const NIL_ID = '00000000-0000-0000-0000-000000000000';

const UUID = /^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$/i;

/** Time-ordered, and rising within a process, so ids break ties between rows written at the same instant. */
export const newId = (): string => v7();

export const idsIn = (text: string): string[] => [...new Set(text.match(new RegExp(UUID.source.slice(1, -1), 'g')))];

export const isId = (value: unknown): value is string => typeof value === 'string' && UUID.test(value);
