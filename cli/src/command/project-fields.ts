import { Flags, type Interfaces } from '@oclif/core';
import type { Api } from '../api/api.js';
import { Directory } from '../api/directory.js';
import type { Schemas } from '../api/types.js';
import { PROJECT_STATUSES } from '../generated/choices.js';
import { choiceFlag } from './flags.js';

export const projectFieldFlags = {
  description: Flags.string({ description: 'Given to agents that work on its issues' }),
  status: choiceFlag(PROJECT_STATUSES)(),
  icon: Flags.string({ description: 'An emoji' }),
  lead: Flags.string({ helpValue: 'NAME', description: 'A member or an agent' }),
  'start-date': Flags.string({ helpValue: 'YYYY-MM-DD' }),
  'due-date': Flags.string({ helpValue: 'YYYY-MM-DD' }),
};

export async function projectFieldsFrom(
  api: Api,
  flags: Interfaces.InferredFlags<typeof projectFieldFlags>,
): Promise<Schemas['UpdateProjectDto']> {
  const { description, status, icon } = flags;
  const lead = flags.lead ? (await Directory.load(api)).find(flags.lead, ['member', 'agent']) : undefined;
  return {
    description,
    status,
    icon,
    ...(lead && { lead_type: lead.type, lead_id: lead.id }),
    ...(flags.lead === '' && { lead_type: null, lead_id: null }),
    start_date: flags['start-date'],
    due_date: flags['due-date'],
  };
}
