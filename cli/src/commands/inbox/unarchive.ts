import { itemIdsOf } from '../../api/inbox-items.js';
import { ApiCommand } from '../../command/api-command.js';
import { inboxItemArg, outputFlag } from '../../command/flags.js';

export default class InboxUnarchive extends ApiCommand {
  static override summary = 'Bring the notifications about one issue back';
  static override examples = ['multica inbox unarchive ACME-12'];
  static override args = { item: { ...inboxItemArg, required: true } };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(InboxUnarchive);
    const [id] = await itemIdsOf(this.api, args.item!, '/api/inbox/archived');
    this.confirm(await this.api.post('/api/inbox/{id}/unarchive', { path: { id: id! } }), 'It is back in the inbox.');
  }
}
