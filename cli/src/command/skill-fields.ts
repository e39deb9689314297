import { Flags, type Interfaces } from '@oclif/core';
import type { Api } from '../api/api.js';
import { skillIdOf } from '../api/lookups.js';
import type { Schemas } from '../api/types.js';
import { objectFrom } from './json-input.js';
import { readRaw, sourceFlags } from './text-input.js';

export const skillFieldFlags = {
  description: Flags.string({ description: 'When an agent should use it' }),
  ...sourceFlags('content', 'The text of SKILL.md'),
  config: Flags.string({ helpValue: 'JSON', description: 'Settings, as an object' }),
};

export const skillFieldsFrom = async (
  flags: Interfaces.InferredFlags<typeof skillFieldFlags>,
): Promise<Schemas['UpdateSkillDto']> => ({
  description: flags.description,
  content: await readRaw(flags, 'content'),
  config: objectFrom('config', flags.config),
});

export const skillIdsFlag = Flags.string({
  required: true,
  multiple: true,
  delimiter: ',',
  helpValue: 'SKILL',
  description: 'Names or ids',
});

export const skillIdsFrom = async (api: Api, references: string[]): Promise<Schemas['SkillIdsDto']> => ({
  skill_ids: await Promise.all(references.map((reference) => skillIdOf(api, reference))),
});
