import { Flags } from '@oclif/core';
import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { issueArg, outputFlag } from '../../../command/flags.js';
import { subscriberFlags, subscriberFrom } from '../../../command/subscriber-fields.js';

export default class IssueSubscriberRemove extends ApiCommand {
  static override summary = 'Stop following an issue';
  static override examples = ['multica issue subscriber remove ACME-12'];
  static override args = { issue: issueArg };
  static override flags = {
    ...subscriberFlags,
    subtree: Flags.boolean({ description: 'Its sub-issues too' }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueSubscriberRemove);
    const route = flags.subtree ? '/api/issues/{issue}/unsubscribe/subtree' : '/api/issues/{issue}/unsubscribe';
    const inputs = { path: issuePath(args.issue), body: await subscriberFrom(this.api, flags) };
    this.confirm(await this.api.post(route, inputs), `Unsubscribed from ${args.issue}.`);
  }
}
