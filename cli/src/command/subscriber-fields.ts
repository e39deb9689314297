import { Flags, type Interfaces } from '@oclif/core';
import type { Api } from '../api/api.js';
import { teammateFrom } from '../api/directory.js';
import type { Schemas } from '../api/types.js';

export const subscriberFlags = {
  user: Flags.string({
    helpValue: 'NAME',
    description: 'A member or an agent; by default you',
    exclusive: ['user-id'],
  }),
  'user-id': Flags.string({ helpValue: 'ID', description: 'The same, by id' }),
};

export async function subscriberFrom(
  api: Api,
  flags: Interfaces.InferredFlags<typeof subscriberFlags>,
): Promise<Schemas['ChooseSubscriberDto']> {
  const user = await teammateFrom(api, flags.user, flags['user-id'], ['member', 'agent']);
  return { user_type: user?.type, user_id: user?.id };
}
