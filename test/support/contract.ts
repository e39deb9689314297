import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';

export const openApi = JSON.parse(readFileSync('docs/openapi.json', 'utf8'));

export const operations = Object.entries(openApi.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    method,
    path,
    pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`),
  })),
);

// Stricter than the document itself: a field that it does not list is a fault too.
const schemas = JSON.parse(JSON.stringify(openApi.components.schemas), (_key, value) => {
  if (value?.nullable && value.enum) return { ...value, enum: [...value.enum, null] };
  if (value?.nullable && value.allOf) return { anyOf: [...value.allOf, { type: 'null' }] };
  return value?.type === 'object' && value.properties ? { ...value, additionalProperties: false } : value;
});
schemas.ErrorDto.additionalProperties = true;

const ajv = addFormats(new Ajv({ strict: false }));
const validators = new Map();

/** Throws unless the answer is one that the OpenAPI document allows. */
export function checkAnswer(method: string, url: string, status: number, body: unknown) {
  const path = url.split('?')[0];
  const candidates = operations.filter((one) => one.method === method && one.pattern.test(path));
  const operation = candidates.sort((a, b) => a.path.split('{').length - b.path.split('{').length)[0];
  if (!operation || status === 304) return;
  const response = operation.responses[status] ?? (status >= 400 && operation.responses.default);
  if (!response) throw new Error(`${method} ${operation.path} does not document the status ${status}`);
  const schema = response.content?.['application/json']?.schema;
  if (!schema) return;
  const key = JSON.stringify(schema);
  if (!validators.has(key)) validators.set(key, ajv.compile({ ...schema, components: { schemas } }));
  const validate = validators.get(key);
  if (!validate(body))
    throw new Error(`${method} ${operation.path} broke its schema: ${JSON.stringify(validate.errors)}`);
}
