import { ApiCommand } from '../../command/api-command.js';
import { fullIdFlag, outputFlag } from '../../command/flags.js';
import { labelTable } from '../../views/labels.js';

export default class LabelList extends ApiCommand {
  static override summary = "List the workspace's labels";
  static override examples = ['multica label list'];
  static override flags = { 'full-id': fullIdFlag, output: outputFlag('table') };

  async run(): Promise<void> {
    const { flags } = this.read(LabelList);
    const { labels } = await this.api.get('/api/labels');
    this.print(labels, () => labelTable(labels, flags['full-id']));
  }
}
