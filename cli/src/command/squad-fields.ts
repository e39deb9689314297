import { Flags } from '@oclif/core';
import type { Api } from '../api/api.js';
import { idOf } from '../api/directory.js';
import type { Schemas } from '../api/types.js';
import { UserError } from '../errors.js';

export const squadFieldFlags = {
  description: Flags.string({ description: 'Shown to people' }),
  instructions: Flags.string({ description: 'Given to the leader alone' }),
};

export const memberIdFlag = Flags.string({
  required: true,
  helpValue: 'NAME',
  description: "The agent's or person's name or id",
});

export const memberTypeFlag = Flags.string({ default: 'agent', helpValue: 'agent|member' });

export async function seatFrom(api: Api, type: string, reference: string): Promise<Schemas['SquadSeatDto']> {
  if (type !== 'agent' && type !== 'member') throw new UserError(`The type must be agent or member, not "${type}".`);
  return { member_type: type, member_id: await idOf(api, type, reference) };
}
