import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { table } from '../../views/table.js';

export default class RuntimeList extends ApiCommand {
  static override summary = 'List the agent CLIs that daemons offer in this workspace';
  static override examples = ['multica runtime list'];
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    this.print(await this.api.get('/api/runtimes'), (runtimes) =>
      table(runtimes, {
        ID: (runtime) => runtime.id,
        NAME: (runtime) => runtime.custom_name ?? runtime.name,
        MODE: (runtime) => runtime.runtime_mode,
        PROVIDER: (runtime) => runtime.provider,
        STATUS: (runtime) => runtime.status,
        LAST_SEEN: (runtime) => runtime.last_seen_at,
      }),
    );
  }
}
