import { Flags } from '@oclif/core';
import { statusIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, someChange, statusArg } from '../../command/flags.js';
import { statusTable } from '../../views/statuses.js';

export default class StatusUpdate extends ApiCommand {
  static override summary = 'Change, archive or restore a custom status';
  static override examples = ['multica status update in_qa --name "With QA"', 'multica status update in_qa --archived'];
  static override args = { status: statusArg };
  static override flags = {
    name: Flags.string(),
    color: Flags.string({ helpValue: 'RRGGBB' }),
    description: Flags.string(),
    archived: Flags.boolean({ description: 'Stop offering it; --archived=false brings it back' }),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(StatusUpdate);
    const { name, color, description, archived } = flags;
    const body = someChange({ name, color, description, archived });
    const id = await statusIdOf(this.api, args.status);
    this.print(await this.api.patch('/api/issue-statuses/{id}', { path: { id }, body }), (status) =>
      statusTable([status]),
    );
  }
}
