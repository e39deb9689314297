import { idOf } from '../../api/directory.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, squadArg } from '../../command/flags.js';

export default class SquadDelete extends ApiCommand {
  static override summary = 'Archive a squad for good, and hand its issues to its leader';
  static override examples = ['multica squad delete Platform'];
  static override args = { squad: squadArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const id = await idOf(this.api, 'squad', this.read(SquadDelete).args.squad);
    await this.api.delete('/api/squads/{id}', { path: { id } });
    this.print({ id, deleted: true }, () => `Archived squad ${id}.`);
  }
}
