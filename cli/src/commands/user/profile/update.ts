import { Flags } from '@oclif/core';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, someChange } from '../../../command/flags.js';
import { readText, textFlags } from '../../../command/text-input.js';
import { userTable } from '../../../views/workspaces.js';

export default class UserProfileUpdate extends ApiCommand {
  static override summary = 'Change your name, or what agents are told about you';
  static override examples = ['multica user profile update --description "Backend engineer. Prefers short answers."'];
  static override flags = {
    ...textFlags('description', 'Given to agents that work for you'),
    clear: Flags.boolean({
      description: 'Remove the description',
      exclusive: ['description', 'description-stdin', 'description-file'],
    }),
    name: Flags.string(),
    timezone: Flags.string({ description: 'Such as Europe/Paris' }),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(UserProfileUpdate);
    const profile_description = flags.clear ? '' : await readText(flags, 'description');
    const body = someChange({ profile_description, name: flags.name, timezone: flags.timezone });
    this.print(await this.api.patch('/api/me', { body }), userTable);
  }
}
