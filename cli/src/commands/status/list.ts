import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { statusTable } from '../../views/statuses.js';

export default class StatusList extends ApiCommand {
  static override summary = 'List the statuses that issues can have';
  static override examples = ['multica status list'];
  static override flags = { 'include-archived': Flags.boolean(), output: outputFlag('table') };

  async run(): Promise<void> {
    const { flags } = this.read(StatusList);
    const query = { include_archived: flags['include-archived'] };
    this.print((await this.api.get('/api/issue-statuses', { query })).statuses, statusTable);
  }
}
