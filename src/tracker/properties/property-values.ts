import { unique } from '../../platform/collections.js';
import { invalid } from '../../platform/errors.js';
import { isDay } from '../../platform/http/fields.js';
import { isId } from '../../platform/ids.js';
import { clip } from '../../platform/text.js';
import type { Property, PropertyType } from './property.entity.js';

type Accepts = (value: unknown, property: Property) => boolean;

const isText = (value: unknown, most: number): value is string =>
  typeof value === 'string' && value.trim() !== '' && clip(value, most) === value;
const isOption: Accepts = (value, { options }) => options.some(({ id }) => id === value);
const isActor: Accepts = (value) => typeof value === 'string' && isId(/^member:([^A-Z]*)$/.exec(value)?.[1]);
const listOf =
  (accepts: Accepts, most: number): Accepts =>
  (value, property) =>
    Array.isArray(value) && value.length > 0 && value.length <= most && value.every((item) => accepts(item, property));

const RULES: Record<PropertyType, [expected: string, accepts: Accepts]> = {
  text: ['text of 1 to 2,000 characters', (value) => isText(value, 2000)],
  number: ['a number', Number.isFinite],
  select: ['the id of one of its options', isOption],
  multi_select: ['a list of the ids of its options', listOf(isOption, 50)],
  date: ['a date such as 2027-01-31', isDay],
  checkbox: ['true or false', (value) => typeof value === 'boolean'],
  url: [
    'an http or https URL of at most 2,048 characters',
    (value) => isText(value, 2048) && /^https?:\/\//i.test(value) && URL.canParse(value),
  ],
  actor: ['a member, written member:<uuid>', isActor],
  multi_actor: ['a list of 1 to 20 members, each written member:<uuid>', listOf(isActor, 20)],
};

/** The value as it is stored. */
export function checkedValue(property: Property, given: unknown): unknown {
  const value = Array.isArray(given) ? unique(given) : given;
  const [expected, accepts] = RULES[property.type];
  if (!accepts(value, property)) throw invalid(`The value of ${property.name} must be ${expected}.`);
  return value;
}

export const memberIdsIn = ({ type }: Property, value: unknown): string[] =>
  type.endsWith('actor') ? ([value].flat() as string[]).map((actor) => actor.slice('member:'.length)) : [];
