import { Flags, type Interfaces } from '@oclif/core';
import { objectFrom, type JsonObject } from './json-input.js';

export const resourceFieldFlags = {
  url: Flags.string({ helpValue: 'URL', description: "A repository's address" }),
  'default-branch-hint': Flags.string({ helpValue: 'BRANCH', description: "The repository's main branch" }),
  ref: Flags.string({ description: 'The branch, tag or commit to check out; or the whole resource_ref as JSON' }),
  'local-path': Flags.string({ helpValue: 'DIR', description: "A directory's absolute path" }),
  'daemon-id': Flags.string({ helpValue: 'ID', description: 'The machine that has the directory' }),
  'ref-label': Flags.string({ description: "The directory's own name" }),
  'execution-mode': Flags.string({ helpValue: 'in_place|worktree', description: 'How agents work in the directory' }),
  label: Flags.string({ description: 'Shown to people' }),
};

/** The flags laid over the current reference, where an empty value removes a field. Nothing if none was given. */
export function resourceRefFrom(
  flags: Interfaces.InferredFlags<typeof resourceFieldFlags>,
  current: object = {},
): JsonObject | undefined {
  if (flags.ref?.trim().startsWith('{')) return objectFrom('ref', flags.ref);
  const given = Object.entries({
    url: flags.url,
    default_branch_hint: flags['default-branch-hint'],
    ref: flags.ref,
    local_path: flags['local-path'],
    daemon_id: flags['daemon-id'],
    label: flags['ref-label'],
    execution_mode: flags['execution-mode'],
  }).filter(([, value]) => value !== undefined);
  if (given.length === 0) return undefined;
  return Object.fromEntries(
    Object.entries({ ...current, ...Object.fromEntries(given) }).filter(([, value]) => value !== ''),
  );
}
