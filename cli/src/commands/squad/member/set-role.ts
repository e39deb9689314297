import { Flags } from '@oclif/core';
import { idOf } from '../../../api/directory.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, squadArg } from '../../../command/flags.js';
import { memberIdFlag, memberTypeFlag, seatFrom } from '../../../command/squad-fields.js';
import { seatTable } from '../../../views/squads.js';

export default class SquadMemberSetRole extends ApiCommand {
  static override summary = "Change a member's role in a squad";
  static override examples = ['multica squad member set-role Platform --member-id Bo --role "Reviews"'];
  static override args = { squad: squadArg };
  static override flags = {
    'member-id': memberIdFlag,
    'member-type': memberTypeFlag,
    role: Flags.string({ required: true }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(SquadMemberSetRole);
    const body = { ...(await seatFrom(this.api, flags['member-type'], flags['member-id'])), role: flags.role };
    const seat = await this.api.patch('/api/squads/{id}/members/role', {
      path: { id: await idOf(this.api, 'squad', args.squad) },
      body,
    });
    await this.printWithNames(seat, (directory) => seatTable([seat], directory));
  }
}
