import { autopilotPath } from '../../api/autopilots.js';
import { ApiCommand } from '../../command/api-command.js';
import { autopilotArg, pageFlags } from '../../command/autopilot-fields.js';
import { outputFlag } from '../../command/flags.js';
import { autopilotDeliveryTable } from '../../views/autopilots.js';

export default class AutopilotDeliveries extends ApiCommand {
  static override summary = "List the requests that an autopilot's webhooks have received";
  static override examples = ['multica autopilot deliveries Triage'];
  static override args = { autopilot: autopilotArg };
  static override flags = { ...pageFlags, output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(AutopilotDeliveries);
    const path = await autopilotPath(this.api, args.autopilot);
    const page = await this.api.get('/api/autopilots/{id}/deliveries', {
      path,
      query: { limit: flags.limit, offset: flags.offset },
    });
    this.print(page, ({ deliveries }) => autopilotDeliveryTable(deliveries));
  }
}
