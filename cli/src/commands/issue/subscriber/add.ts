import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { issueArg, outputFlag } from '../../../command/flags.js';
import { subscriberFlags, subscriberFrom } from '../../../command/subscriber-fields.js';

export default class IssueSubscriberAdd extends ApiCommand {
  static override summary = 'Follow an issue, or have someone else follow it';
  static override examples = ['multica issue subscriber add ACME-12 --user grace@example.com'];
  static override args = { issue: issueArg };
  static override flags = { ...subscriberFlags, output: outputFlag('json') };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueSubscriberAdd);
    const inputs = { path: issuePath(args.issue), body: await subscriberFrom(this.api, flags) };
    this.confirm(await this.api.post('/api/issues/{issue}/subscribe', inputs), `Subscribed to ${args.issue}.`);
  }
}
