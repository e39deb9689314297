import { idOf } from '../../api/directory.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, squadArg } from '../../command/flags.js';
import { squadTable } from '../../views/squads.js';

export default class SquadGet extends ApiCommand {
  static override summary = 'Show one squad';
  static override examples = ['multica squad get Platform'];
  static override args = { squad: squadArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const id = await idOf(this.api, 'squad', this.read(SquadGet).args.squad);
    const squad = await this.api.get('/api/squads/{id}', { path: { id } });
    await this.printWithNames(squad, (directory) => squadTable([squad], directory));
  }
}
