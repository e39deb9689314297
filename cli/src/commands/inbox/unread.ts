import { itemIdsOf } from '../../api/inbox-items.js';
import { ApiCommand } from '../../command/api-command.js';
import { inboxItemArg, outputFlag } from '../../command/flags.js';

export default class InboxUnread extends ApiCommand {
  static override summary = 'Mark notifications as unread';
  static override examples = ['multica inbox unread ACME-12'];
  static override args = { item: { ...inboxItemArg, required: true } };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(InboxUnread);
    const ids = await itemIdsOf(this.api, args.item!, '/api/inbox');
    for (const id of ids) await this.api.post('/api/inbox/{id}/unread', { path: { id } });
    this.confirm({ count: ids.length }, `Marked ${ids.length} as unread.`);
  }
}
