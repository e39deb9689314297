import { Args, Flags } from '@oclif/core';
import type { Schemas } from '../api/types.js';
import { TOKEN_SCOPES } from '../generated/choices.js';
import { choiceFlag, choiceFrom } from './flags.js';

export const tokenFlags = {
  name: Flags.string({ required: true, description: 'What it is for' }),
  scope: Flags.string({
    multiple: true,
    helpValue: TOKEN_SCOPES.join('|'),
    description: 'What it may do: read; write issues too; manage settings and secrets too; or run a daemon',
  }),
  'expires-in-days': Flags.integer({ min: 1, description: 'By default it never expires' }),
};

export const tokenSettingsFrom = (flags: {
  name: string;
  scope?: string[];
  'expires-in-days'?: number;
}): Schemas['TokenSettingsDto'] => ({
  name: flags.name,
  scopes: flags.scope?.flatMap((list) => list.split(',')).map((scope) => choiceFrom('a scope', TOKEN_SCOPES, scope)),
  expires_in_days: flags['expires-in-days'],
});

export const tokenArg = Args.string({ required: true, description: "The token's name or id" });

export const serviceAccountArg = Args.string({ required: true, description: "The service account's name or id" });

export const serviceAccountFlags = {
  description: Flags.string({ description: 'What it is for' }),
  role: choiceFlag(['member', 'admin'] as const)({ description: 'Its role in the workspace' }),
};
