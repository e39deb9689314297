// Writes the files that are derived from the built server and the CLI's commands. With --check, fails if a committed one is stale
// or the OpenAPI document breaks a lint rule.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { format, resolveConfig } from 'prettier';
import type * as Operator from '../cli/src/operator/index.js';
import { choicesIn } from './choices.js';
import { cliReference } from './cli-reference.js';
import { problemsIn } from './lint-openapi.js';

const HEADER = '// Generated from docs/openapi.json by `npm run generate`. Do not edit.\n';

const { openApiDocument } = (await import(pathToFileURL(resolve('build/server.mjs')).href)) as typeof Operator;
const document = `${JSON.stringify(await openApiDocument(), null, 2)}\n`;
const types = astToString(await openapiTypescript(document, { emptyObjectsUnknown: true, defaultNonNullable: false }));

const files = {
  'docs/openapi.json': document,
  'docs/cli.md': await format(await cliReference(), { ...(await resolveConfig('docs/cli.md')), parser: 'markdown' }),
  'cli/src/generated/api.ts': HEADER + types,
  'cli/src/generated/choices.ts': HEADER + choicesIn(document),
};

for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is stale: run \`npm run generate\`.`);
    process.exitCode = 1;
  }
}

for (const problem of process.argv.includes('--check') ? await problemsIn(document) : []) {
  console.error(`docs/openapi.json${problem}`);
  process.exitCode = 1;
}
