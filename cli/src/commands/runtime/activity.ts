import { runtimeIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, runtimeArg } from '../../command/flags.js';
import { table } from '../../views/table.js';

export default class RuntimeActivity extends ApiCommand {
  static override summary = "Count a runtime's runs by hour of the day";
  static override examples = ['multica runtime activity <id>'];
  static override args = { runtime: runtimeArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const id = await runtimeIdOf(this.api, this.read(RuntimeActivity).args.runtime);
    const hours = await this.api.get('/api/runtimes/{id}/activity', { path: { id } });
    this.print(hours, () => table(hours, { HOUR: ({ hour }) => hour, COUNT: ({ count }) => count }));
  }
}
