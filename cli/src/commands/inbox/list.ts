import { Flags } from '@oclif/core';
import { issueKeysOf } from '../../api/inbox-items.js';
import { ApiCommand } from '../../command/api-command.js';
import { fullIdFlag, outputFlag } from '../../command/flags.js';
import { idColumn, minute, oneLine, table } from '../../views/table.js';

export default class InboxList extends ApiCommand {
  static override summary = 'List your notifications, newest first';
  static override examples = ['multica inbox list --unread'];
  static override flags = {
    unread: Flags.boolean({ description: 'Only those that you have not read' }),
    archived: Flags.boolean({ description: 'Those that you have archived' }),
    limit: Flags.integer({ min: 1, default: 50 }),
    'full-id': fullIdFlag,
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(InboxList);
    const query = { unread: flags.unread, limit: flags.limit + 1 };
    const all = await this.api.get(flags.archived ? '/api/inbox/archived' : '/api/inbox', { query });
    const items = all.slice(0, flags.limit);
    const keys = await issueKeysOf(this.api, flags.output === 'json' ? [] : items);
    await this.printWithNames(items, (directory) =>
      table(items, {
        ID: idColumn(items, flags['full-id']),
        NEW: (item) => (item.read ? '' : '*'),
        ISSUE: (item) => keys.get(item.issue_id),
        TYPE: (item) => item.type,
        FROM: (item) => directory.label(item.actor_type, item.actor_id),
        TITLE: (item) => oneLine(item.title, 60),
        CREATED: (item) => minute(item.created_at),
      }),
    );
    if (all.length > items.length) this.say('There are more. Raise --limit to see them.');
  }
}
