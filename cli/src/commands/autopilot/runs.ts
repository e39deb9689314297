import { autopilotPath } from '../../api/autopilots.js';
import { ApiCommand } from '../../command/api-command.js';
import { autopilotArg, pageFlags } from '../../command/autopilot-fields.js';
import { outputFlag } from '../../command/flags.js';
import { autopilotRunTable } from '../../views/autopilots.js';

export default class AutopilotRuns extends ApiCommand {
  static override summary = "List an autopilot's runs, newest first";
  static override examples = ['multica autopilot runs Triage'];
  static override args = { autopilot: autopilotArg };
  static override flags = { ...pageFlags, output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(AutopilotRuns);
    const path = await autopilotPath(this.api, args.autopilot);
    const page = await this.api.get('/api/autopilots/{id}/runs', {
      path,
      query: { limit: flags.limit, offset: flags.offset },
    });
    this.print(page, ({ runs }) => autopilotRunTable(runs));
  }
}
