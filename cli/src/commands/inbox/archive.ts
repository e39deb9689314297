import { Flags } from '@oclif/core';
import { itemIdsOf } from '../../api/inbox-items.js';
import { ApiCommand } from '../../command/api-command.js';
import { inboxItemArg, outputFlag } from '../../command/flags.js';
import { UserError } from '../../errors.js';

const IN_BULK = {
  all: '/api/inbox/archive-all',
  read: '/api/inbox/archive-all-read',
  completed: '/api/inbox/archive-completed',
} as const;

export default class InboxArchive extends ApiCommand {
  static override summary = 'Archive the notifications about one issue, or many at once';
  static override examples = ['multica inbox archive ACME-12', 'multica inbox archive --read'];
  static override args = { item: inboxItemArg };
  static override flags = {
    all: Flags.boolean({ description: 'Everything', exclusive: ['read', 'completed'] }),
    read: Flags.boolean({ description: 'What you have read', exclusive: ['completed'] }),
    completed: Flags.boolean({ description: 'What is about done or cancelled issues' }),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(InboxArchive);
    const bulk = (['all', 'read', 'completed'] as const).find((name) => flags[name]);
    if (bulk && !args.item) {
      const archived = await this.api.post(IN_BULK[bulk]);
      return this.confirm(archived, `Archived ${archived.count}.`);
    }
    if (bulk || !args.item) throw new UserError('Give an item, or one of --all, --read and --completed.');
    const [id] = await itemIdsOf(this.api, args.item, '/api/inbox');
    this.confirm(await this.api.post('/api/inbox/{id}/archive', { path: { id: id! } }), 'Archived.');
  }
}
