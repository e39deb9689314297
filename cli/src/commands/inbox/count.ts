import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';

export default class InboxCount extends ApiCommand {
  static override summary = 'Count your unread notifications';
  static override examples = ['multica inbox count'];
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    this.print(await this.api.get('/api/inbox/unread-count'), ({ count }) => String(count));
  }
}
