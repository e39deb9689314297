import { Flags } from '@oclif/core';
import { itemIdsOf } from '../../api/inbox-items.js';
import { ApiCommand } from '../../command/api-command.js';
import { inboxItemArg, outputFlag } from '../../command/flags.js';
import { UserError } from '../../errors.js';

export default class InboxRead extends ApiCommand {
  static override summary = 'Mark notifications as read';
  static override examples = ['multica inbox read ACME-12', 'multica inbox read --all'];
  static override args = { item: inboxItemArg };
  static override flags = {
    all: Flags.boolean({ description: 'Everything in the inbox' }),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(InboxRead);
    if (Boolean(args.item) === Boolean(flags.all)) throw new UserError('Give an item or --all.');
    const ids = args.item ? await itemIdsOf(this.api, args.item, '/api/inbox') : [];
    const [first] = ids;
    if (first && ids.length === 1) await this.api.post('/api/inbox/{id}/read', { path: { id: first } });
    else if (first) await this.api.post('/api/inbox/batch-read', { body: { item_ids: [first] } });
    const { count } = flags.all ? await this.api.post('/api/inbox/mark-all-read') : { count: ids.length };
    this.confirm({ count }, `Marked ${count} as read.`);
  }
}
