import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { issueArg, outputFlag } from '../../../command/flags.js';
import { minute, table } from '../../../views/table.js';

export default class SubscriberList extends ApiCommand {
  static override summary = 'List who follows an issue, and why';
  static override examples = ['multica issue subscriber list ACME-12'];
  static override args = { issue: issueArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(SubscriberList);
    const subscribers = await this.api.get('/api/issues/{issue}/subscribers', { path: issuePath(args.issue) });
    await this.printWithNames(subscribers, (directory) =>
      table(subscribers, {
        USER: (subscriber) => directory.label(subscriber.user_type, subscriber.user_id),
        REASON: (subscriber) => subscriber.reason,
        CREATED: (subscriber) => minute(subscriber.created_at),
      }),
    );
  }
}
