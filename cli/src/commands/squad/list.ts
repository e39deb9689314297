import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { squadTable } from '../../views/squads.js';

export default class SquadList extends ApiCommand {
  static override summary = 'List the squads';
  static override examples = ['multica squad list'];
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const squads = await this.api.get('/api/squads');
    await this.printWithNames(squads, (directory) => squadTable(squads, directory));
  }
}
