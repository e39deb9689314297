import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, runtimeArg } from '../../command/flags.js';
import { table } from '../../views/table.js';

export default class RuntimeActivity extends ApiCommand {
  static override summary = "Count a runtime's runs by hour of the day";
  static override examples = ['multica runtime activity <id>'];
  static override args = { id: runtimeArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const hours = await this.api.get('/api/runtimes/{id}/activity', { path: this.read(RuntimeActivity).args });
    this.print(hours, () => table(hours, { HOUR: ({ hour }) => hour, COUNT: ({ count }) => count }));
  }
}
