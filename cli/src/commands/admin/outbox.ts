import { Flags } from '@oclif/core';
import { AdminCommand } from '../../command/admin-command.js';
import { dataDirFlag, outputFlag } from '../../command/flags.js';
import { UserError } from '../../errors.js';
import { minute, table } from '../../views/table.js';

export default class AdminOutbox extends AdminCommand {
  static override summary = 'Show the events that have not been through the listeners';
  static override description =
    'An event that keeps failing is parked, and holds back the later events of its issue. This exits 1 if there is one.';
  static override examples = ['multica admin outbox', 'multica admin outbox --retry'];
  static override flags = {
    retry: Flags.boolean({ description: 'Hand the parked events back to the servers' }),
    'data-dir': dataDirFlag,
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(AdminOutbox);
    const report = await this.withAdmin(flags['data-dir'], async (admin) => {
      if (flags.retry) this.say(`Parked events handed back: ${await admin.retryParked()}.`);
      return admin.outbox();
    });
    this.print(report, ({ pending, parked }) => {
      const counts = `${pending} pending, ${parked.length} parked`;
      const details = table(parked, {
        EVENT: (event) => event.id,
        TYPE: (event) => event.type,
        STREAM: (event) => event.stream_id,
        PARKED: (event) => minute(event.parked_at),
        ERROR: (event) => event.last_error,
      });
      return parked.length > 0 ? `${counts}\n\n${details}` : counts;
    });
    if (report.parked.length > 0) throw new UserError('Put the cause right, then run `multica admin outbox --retry`.');
  }
}
