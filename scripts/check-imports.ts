// Fails if an area of the server imports from one below it, or if the CLI and the server reach into each other.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

const AREAS = ['platform', 'access', 'agents', 'tracker', 'runs', 'automation', 'integrations'];

/** Files at the top of `src/` put the areas together, so they rank below all of them. */
function rankOf(file: string): number {
  const rank = AREAS.indexOf(file.split('/')[1] ?? '');
  return rank === -1 ? AREAS.length : rank;
}

function faultIn(file: string, target: string): string | undefined {
  if (file.startsWith('cli/')) {
    if (target.startsWith('cli/') || (file.startsWith('cli/src/operator/') && target === 'src/main.js'))
      return undefined;
    return "the CLI knows the server only through its OpenAPI types, and the operator's commands through src/main.ts";
  }
  if (!/^(src\/|ormconfig)/.test(target)) return 'the server imports nothing from the CLI or the tests';
  return rankOf(target) > rankOf(file) ? `an area imports only from those before it: ${AREAS.join(', ')}` : undefined;
}

const files = ['src', 'cli/src'].flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) => join(root, name)),
);
for (const file of files.filter((name) => name.endsWith('.ts') && !name.endsWith('.test.ts'))) {
  const source = readFileSync(file, 'utf8');
  const imports = ts.preProcessFile(source).importedFiles.filter(({ fileName }) => fileName.startsWith('.'));
  const faults = imports.flatMap(({ fileName }) => {
    const fault = faultIn(file, join(dirname(file), fileName));
    return fault ? `imports ${fileName}, but ${fault}` : [];
  });
  if (/\bforwardRef\b/.test(source)) faults.push('uses forwardRef: turn one direction into an event or a hook');
  for (const fault of faults) console.error(`${file} ${fault}.`);
  if (faults.length > 0) process.exitCode = 1;
}
