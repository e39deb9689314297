import { applyDecorators, type Type } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { isISO8601, IsOptional, isRFC3339, ValidateBy, ValidateNested } from 'class-validator';
import { isRecord } from '../collections.js';
import { isId } from '../ids.js';
import { clip, MAX_NAME_CHARACTERS, MAX_TEXT_BYTES } from '../text.js';
import { CONVERT, FIELD, instantiate, KEEPS_NULL } from './dto-reader.js';

interface Rule {
  /** Completes the sentence "The field must be ...". */
  expected: string;
  accepts: (value: unknown) => boolean;
  /** Tidies the value before it is checked. */
  convert?: (value: unknown) => unknown;
  schema?: ApiPropertyOptions;
}

const MAX_INTEGER = 2 ** 31 - 1;
const MAX_LIST_ITEMS = 1000;

/** A class-validator rule with its message and its OpenAPI constraints. */
export function Field({ expected, accepts, convert, schema }: Rule): PropertyDecorator {
  return applyDecorators(
    ValidateBy({
      name: FIELD,
      constraints: [accepts],
      validator: {
        validate: accepts,
        defaultMessage: (args) =>
          args?.value === undefined ? `$property is required: ${expected}` : `$property must be ${expected}`,
      },
    }),
    ...(convert ? [Reflect.metadata(CONVERT, convert) as PropertyDecorator] : []),
    ...(schema ? [ApiProperty(schema)] : []),
  );
}

const isString = (value: unknown): value is string => typeof value === 'string';
const fits = (text: string, characters: number): boolean => clip(text, characters).length === text.length;
const onText = (convert: (text: string) => unknown) => (value: unknown) => (isString(value) ? convert(value) : value);
const isListOf =
  (accepts: (item: unknown) => boolean, maxItems = MAX_LIST_ITEMS) =>
  (value: unknown) =>
    Array.isArray(value) && value.length <= maxItems && value.every(accepts);
const isSmallJson = (value: unknown): boolean => Buffer.byteLength(JSON.stringify(value)) <= MAX_TEXT_BYTES;
const count = (value: number): string => value.toLocaleString('en');
const lowerId = onText((id) => id.toLowerCase());

/** May be absent. `null` counts as absent. */
export const Optional = IsOptional;

/** May be absent, or `null` to clear the value. */
export const Clearable = (): PropertyDecorator =>
  applyDecorators(IsOptional(), Reflect.metadata(KEEPS_NULL, true) as PropertyDecorator);

/** A title or name: trimmed, and not empty. */
export const Name = (maxLength = MAX_NAME_CHARACTERS): PropertyDecorator =>
  Field({
    expected: `text of 1 to ${count(maxLength)} characters`,
    convert: onText((text) => text.trim()),
    accepts: (value) => isString(value) && value !== '' && fits(value, maxLength),
    schema: { minLength: 1, maxLength },
  });

export const ShortText = (maxLength = MAX_NAME_CHARACTERS): PropertyDecorator =>
  Field({
    expected: `text of at most ${count(maxLength)} characters`,
    accepts: (value) => isString(value) && fits(value, maxLength),
    schema: { maxLength },
  });

export const LongText = ({ blank = true } = {}): PropertyDecorator =>
  Field({
    expected: `text of at most 1 MiB${blank ? '' : ' that is not blank'}`,
    accepts: (value) => isString(value) && Buffer.byteLength(value) <= MAX_TEXT_BYTES && (blank || /\S/.test(value)),
    schema: { minLength: blank ? undefined : 1, maxLength: MAX_TEXT_BYTES },
  });

/** Text that only the body's limit bounds, for reports that must never be refused for their length. */
export const AnyText = (): PropertyDecorator => Field({ expected: 'text', accepts: isString });

export const Matching = (pattern: RegExp, expected: string, tidy = (text: string) => text.trim()): PropertyDecorator =>
  Field({
    expected,
    convert: onText(tidy),
    accepts: (value) => isString(value) && fits(value, MAX_NAME_CHARACTERS) && pattern.test(value),
    // A pattern in the document can have no flags.
    schema: { maxLength: MAX_NAME_CHARACTERS, pattern: pattern.flags ? undefined : pattern.source },
  });

/** The name of a label, status or property. */
export const ShortName = (maxLength = 32): PropertyDecorator =>
  Matching(new RegExp(`^\\P{Cc}{1,${maxLength}}$`, 'u'), `text of 1 to ${maxLength} characters, on one line`);

export const Colour = (): PropertyDecorator =>
  Matching(
    /^#[0-9a-f]{6}$/,
    'six hex digits, such as #3b82f6',
    (text) => `#${text.trim().replace(/^#/, '').toLowerCase()}`,
  );

export const OneOf = (values: readonly string[]): PropertyDecorator =>
  Field({
    expected: `one of ${values.join(', ')}`,
    convert: (value) => (value === '' ? null : value),
    accepts: (value) => isString(value) && values.includes(value),
  });

export const Id = (): PropertyDecorator =>
  Field({
    expected: 'a UUID',
    convert: onText((id) => id.toLowerCase() || null),
    accepts: isId,
    schema: { format: 'uuid' },
  });

export const Ids = (maxItems = MAX_LIST_ITEMS): PropertyDecorator =>
  Field({
    expected: `a list of at most ${count(maxItems)} UUIDs`,
    convert: (value) => (Array.isArray(value) ? [...new Set(value.map(lowerId))] : value),
    accepts: isListOf(isId, maxItems),
    schema: { type: 'array', items: { type: 'string', format: 'uuid' }, maxItems },
  });

export const commaSeparated = (text: string): string[] => text.match(/[^\s,]+/g) ?? [];

/** A list in a query, such as `a,b`. The DTO holds it as text. */
export const CommaList = (
  items: string,
  accepts: (item: string) => boolean,
  maxItems = MAX_LIST_ITEMS,
): PropertyDecorator =>
  Field({
    expected: `a comma-separated list of at most ${count(maxItems)} ${items}`,
    accepts: (value) => isString(value) && isListOf((item) => accepts(item as string), maxItems)(commaSeparated(value)),
  });

export const Strings = (): PropertyDecorator =>
  Field({
    expected: `a list of at most ${count(MAX_LIST_ITEMS)} strings, and 1 MiB in all`,
    accepts: (value) => isListOf(isString)(value) && isSmallJson(value),
  });

export const Whole = (minimum = 0, maximum = MAX_INTEGER): PropertyDecorator =>
  Field({
    expected: `a whole number from ${count(minimum)} to ${count(maximum)}`,
    convert: onText((text) => (/^-?\d+$/.test(text) ? Number(text) : text)),
    accepts: (value) => typeof value === 'number' && Number.isInteger(value) && value >= minimum && value <= maximum,
    schema: { type: 'integer', minimum, maximum },
  });

/** `limit` or `offset`: a bad value counts as absent, and a large one is lowered. */
export const Paging = (minimum: number, maximum = MAX_INTEGER): PropertyDecorator =>
  Field({
    expected: 'a whole number',
    convert: (value) =>
      /^\d+$/.test(String(value)) && Number(value) >= minimum ? Math.min(Number(value), maximum) : null,
    accepts: Number.isInteger,
    schema: { type: 'integer' },
  });

export const Numeric = (): PropertyDecorator =>
  Field({ expected: 'a number', accepts: Number.isFinite, schema: { format: 'double' } });

export const Flag = (): PropertyDecorator =>
  Field({
    expected: 'true or false',
    convert: (value) => (value === 'true' ? true : value === 'false' ? false : value),
    accepts: (value) => typeof value === 'boolean',
  });

// Postgres has no year 0.
const isRealDate = (text: string): boolean =>
  isISO8601(text.slice(0, 10), { strict: true }) && !text.startsWith('0000');

export const isDay = (value: unknown): boolean =>
  isString(value) && /^\d{4}-\d\d-\d\d$/.test(value) && isRealDate(value);

export const Day = (): PropertyDecorator =>
  Field({
    expected: 'a date such as 2027-01-31',
    convert: (value) => (value === '' ? null : value),
    accepts: isDay,
    schema: { format: 'date' },
  });

export const Time = (): PropertyDecorator =>
  Field({
    expected: 'an RFC 3339 time such as 2027-01-31T09:00:00Z',
    accepts: (value) =>
      isString(value) &&
      isRFC3339(value) &&
      isRealDate(value) &&
      /^(?!0000)\d{4}-/.test(new Date(value).toJSON() ?? ''),
    schema: { format: 'date-time' },
  });

/** A value that the command checks for itself. */
export const AnyValue = (): PropertyDecorator =>
  Field({
    expected: 'a value other than null',
    accepts: (value) => value !== undefined,
    schema: {
      oneOf: [
        { type: 'string' },
        { type: 'number' },
        { type: 'boolean' },
        { type: 'array', items: { type: 'string' } },
      ],
    },
  });

export const JsonObject = (): PropertyDecorator =>
  Field({ expected: 'an object of at most 1 MiB', accepts: (value) => isRecord(value) && isSmallJson(value) });

export const StringMap = (): PropertyDecorator =>
  Field({
    expected: 'an object whose values are strings, of at most 1 MiB in all',
    accepts: (value) => isRecord(value) && Object.values(value).every(isString) && isSmallJson(value),
  });

const asDto = (dto: Type<object>) => (value: unknown) => (isRecord(value) ? instantiate(dto, value) : value);

export const Nested = (dto: Type<object>): PropertyDecorator =>
  applyDecorators(Field({ expected: 'an object', convert: asDto(dto), accepts: isRecord }), ValidateNested());

export const NestedList = (dto: Type<object>): PropertyDecorator =>
  applyDecorators(
    Field({
      expected: `a list of at most ${count(MAX_LIST_ITEMS)} objects`,
      convert: (value) => (Array.isArray(value) && value.length <= MAX_LIST_ITEMS ? value.map(asDto(dto)) : value),
      accepts: isListOf(isRecord),
    }),
    ValidateNested(),
  );
