import { Flags } from '@oclif/core';
import { AdminCommand } from '../../command/admin-command.js';
import { dataDirFlag, outputFlag } from '../../command/flags.js';
import { UserError } from '../../errors.js';
import { oneLine, table } from '../../views/table.js';

export default class AdminReplay extends AdminCommand {
  static override summary = 'Rebuild the tracker from its events, and compare it with the live tables';
  static override description =
    'It changes nothing and wakes nobody, so it is safe on a running server. It exits 1 on a difference.';
  static override examples = ['multica admin replay --verify'];
  static override flags = {
    verify: Flags.boolean({ required: true, description: 'Compare only' }),
    'data-dir': dataDirFlag,
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const report = await this.withAdmin(this.read(AdminReplay).flags['data-dir'], (admin) => admin.verifyReplay());
    this.print(report, ({ tables }) =>
      [
        table(tables, { TABLE: (one) => one.table, ROWS: (one) => one.rows, DIFFERENCES: (one) => one.differences }),
        ...tables.flatMap((one) =>
          one.examples.map(
            ({ only_in, row }) => `${one.table}, ${only_in} only: ${oneLine(JSON.stringify(row), 1000)}`,
          ),
        ),
      ].join('\n'),
    );
    if (report.tables.some((one) => one.differences > 0))
      throw new UserError('The live tables differ from what the events give.');
    this.say(`Replayed ${report.events} events and found no difference.`);
  }
}
