import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { runtimeTable } from '../../views/runtimes.js';

export default class RuntimeList extends ApiCommand {
  static override summary = 'List the agent CLIs that daemons offer in this workspace';
  static override examples = ['multica runtime list'];
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    this.print(await this.api.get('/api/runtimes'), runtimeTable);
  }
}
