import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { propertyTable } from '../../views/properties.js';

export default class PropertyList extends ApiCommand {
  static override summary = "List the workspace's custom properties";
  static override examples = ['multica property list'];
  static override flags = { 'include-archived': Flags.boolean(), output: outputFlag('table') };

  async run(): Promise<void> {
    const { flags } = this.read(PropertyList);
    const query = { include_archived: flags['include-archived'] };
    this.print((await this.api.get('/api/properties', { query })).properties, propertyTable);
  }
}
