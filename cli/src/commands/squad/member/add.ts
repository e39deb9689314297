import { Flags } from '@oclif/core';
import { idOf } from '../../../api/directory.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, squadArg } from '../../../command/flags.js';
import { memberIdFlag, memberTypeFlag, seatFrom } from '../../../command/squad-fields.js';
import { seatTable } from '../../../views/squads.js';

export default class SquadMemberAdd extends ApiCommand {
  static override summary = 'Add an agent or a person to a squad';
  static override examples = ['multica squad member add Platform --member-id Bo --role "Databases"'];
  static override args = { squad: squadArg };
  static override flags = {
    'member-id': memberIdFlag,
    type: memberTypeFlag,
    role: Flags.string({ default: 'member', description: 'Free text, which the leader sees' }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(SquadMemberAdd);
    const body = { ...(await seatFrom(this.api, flags.type, flags['member-id'])), role: flags.role };
    const seat = await this.api.post('/api/squads/{id}/members', {
      path: { id: await idOf(this.api, 'squad', args.squad) },
      body,
    });
    await this.printWithNames(seat, (directory) => seatTable([seat], directory));
  }
}
