import { idOf } from '../../../api/directory.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, squadArg } from '../../../command/flags.js';
import { memberIdFlag, memberTypeFlag, seatFrom } from '../../../command/squad-fields.js';

export default class SquadMemberRemove extends ApiCommand {
  static override summary = 'Remove a member other than the leader from a squad';
  static override examples = ['multica squad member remove Platform --member-id Bo'];
  static override args = { squad: squadArg };
  static override flags = { 'member-id': memberIdFlag, type: memberTypeFlag, output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(SquadMemberRemove);
    const [id, body] = [
      await idOf(this.api, 'squad', args.squad),
      await seatFrom(this.api, flags.type, flags['member-id']),
    ];
    await this.api.delete('/api/squads/{id}/members', { path: { id }, body });
    this.print(
      { squad_id: id, member_id: body.member_id, removed: true },
      () => `Removed ${body.member_id} from the squad.`,
    );
  }
}
