import { Flags, type Interfaces } from '@oclif/core';
import type { Schemas } from '../api/types.js';
import { readText, textFlags } from './text-input.js';

export const workspaceFieldFlags = {
  ...textFlags('description', 'For people'),
  ...textFlags('context', 'Given to every agent'),
  'issue-prefix': Flags.string({ description: 'The ACME of ACME-12' }),
};

export const workspaceFieldsFrom = async (
  flags: Interfaces.InferredFlags<typeof workspaceFieldFlags>,
): Promise<Schemas['UpdateWorkspaceDto']> => ({
  description: await readText(flags, 'description'),
  context: await readText(flags, 'context'),
  issue_prefix: flags['issue-prefix'],
});
