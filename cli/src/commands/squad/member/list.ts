import { idOf } from '../../../api/directory.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, squadArg } from '../../../command/flags.js';
import { seatTable } from '../../../views/squads.js';

export default class SquadMemberList extends ApiCommand {
  static override summary = "List a squad's agents and people";
  static override examples = ['multica squad member list Platform'];
  static override args = { squad: squadArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const id = await idOf(this.api, 'squad', this.read(SquadMemberList).args.squad);
    const seats = await this.api.get('/api/squads/{id}/members', { path: { id } });
    await this.printWithNames(seats, (directory) => seatTable(seats, directory));
  }
}
