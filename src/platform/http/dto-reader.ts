import { Injectable, type ArgumentMetadata, type PipeTransform, type Type } from '@nestjs/common';
import {
  getMetadataStorage,
  IS_OPTIONAL,
  validateSync,
  type MetadataStorage,
  type ValidationError,
} from 'class-validator';
import { isRecord } from '../collections.js';
import { invalid } from '../errors.js';
import { isId } from '../ids.js';
import { withStorableText } from './json-body.js';

type Rules = ReturnType<MetadataStorage['getTargetValidationMetadatas']>;
type Convert = (value: unknown) => unknown;

interface Field {
  name: string;
  convert: Convert | undefined;
  keepsNull: boolean;
  /** Whether the value plainly meets its rules. If not, class-validator has the last word. */
  isPlainlyValid: (value: unknown) => boolean;
}

/** The name of our class-validator rule, whose one constraint is its check. */
export const FIELD = 'field';
export const CONVERT = Symbol('convert');
export const KEEPS_NULL = Symbol('keeps null');

const fieldsByDto = new Map<Type, Field[]>();

function fieldsOf(dto: Type<object>): Field[] {
  let fields = fieldsByDto.get(dto);
  if (!fields) {
    const prototype = dto.prototype as object;
    const rules = getMetadataStorage().getTargetValidationMetadatas(dto, '', true, false);
    fields = [...new Set(rules.map((rule) => rule.propertyName))].map((name) => ({
      name,
      convert: Reflect.getMetadata(CONVERT, prototype, name) as Convert | undefined,
      keepsNull: Reflect.hasMetadata(KEEPS_NULL, prototype, name),
      isPlainlyValid: quickCheck(rules.filter((rule) => rule.propertyName === name)),
    }));
    fieldsByDto.set(dto, fields);
  }
  return fields;
}

/** class-validator looks up and sorts a class's rules for every object, which costs a tenth of a small request. */
function quickCheck(rules: Rules): Field['isPlainlyValid'] {
  const isOptional = rules.some(({ name }) => name === IS_OPTIONAL);
  const checks = rules
    .filter(({ name }) => name !== IS_OPTIONAL)
    .map(({ name, constraints }) => (name === FIELD ? (constraints[0] as Field['isPlainlyValid']) : () => false));
  return (value) => (isOptional && (value === undefined || value === null)) || checks.every((check) => check(value));
}

/**
 * Copies the declared fields into a DTO and ignores the rest. It replaces class-transformer, which costs more
 * than the rest of a request and drops keys such as `constructor` from free-form JSON.
 */
export function instantiate<T extends object>(dto: Type<T>, input: Record<string, unknown>): T {
  const instance = new dto();
  for (const { name, convert, keepsNull } of fieldsOf(dto)) {
    const given = input[name];
    const value = convert && given !== undefined && given !== null ? convert(given) : given;
    if (value !== undefined && (value !== null || keepsNull)) Reflect.set(instance, name, value);
  }
  return instance;
}

export function readDto<T extends object>(dto: Type<T>, input: unknown): T {
  const fields = input ?? {};
  if (!isRecord(fields)) throw invalid('The body must be a JSON object.');
  const instance = instantiate(dto, fields);
  if (fieldsOf(dto).every(({ name, isPlainlyValid }) => isPlainlyValid(Reflect.get(instance, name)))) return instance;
  const [error] = validateSync(instance, { stopAtFirstError: true });
  if (error) throw invalid(`${describe(error)}.`);
  return instance;
}

/** For the few routes where a misspelt field would silently change the meaning. `dto` was read from `body`. */
export function refuseUnknownFields(dto: object, body: unknown, path = ''): void {
  const known = fieldsOf(dto.constructor as Type<object>);
  for (const [name, given] of Object.entries(body ?? {})) {
    if (!known.some((field) => field.name === name)) throw invalid(`${path}${name} is not a field of this request.`);
    const read: unknown = Reflect.get(dto, name);
    if (isRecord(read) && read !== given) refuseUnknownFields(read, given, `${path}${name}.`);
  }
}

function describe({ property, constraints, children }: ValidationError): string {
  const [message] = Object.values(constraints ?? {});
  return message ?? `${property}.${children?.[0] ? describe(children[0]) : ''}`;
}

@Injectable()
export class DtoPipe implements PipeTransform {
  transform(value: unknown, { type, metatype }: ArgumentMetadata): unknown {
    // A parameter declared `unknown` has the type Object, and its handler reads it.
    if (!metatype || metatype === Object || (type !== 'body' && type !== 'query')) return value;
    return readDto(metatype as Type<object>, type === 'query' ? withStorableText(value) : value);
  }
}

/** For `@Param('id', IdPipe)`. */
@Injectable()
export class IdPipe implements PipeTransform {
  transform(value: unknown, { data }: ArgumentMetadata): string {
    if (!isId(value)) throw invalid(`The ${data} in the path must be a UUID.`);
    return value.toLowerCase();
  }
}
