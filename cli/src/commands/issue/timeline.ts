import { Flags } from '@oclif/core';
import { issuePath } from '../../api/references.js';
import type { Schemas } from '../../api/types.js';
import { ApiCommand } from '../../command/api-command.js';
import { fullIdFlag, issueArg, outputFlag } from '../../command/flags.js';
import { UserError } from '../../errors.js';
import { timelineTable } from '../../views/timeline.js';

export default class IssueTimeline extends ApiCommand {
  static override summary = "Show an issue's changes and comments, oldest first";
  static override examples = ['multica issue timeline ACME-12 --action status_changed --tail 5'];
  static override args = { issue: issueArg };
  static override flags = {
    'activity-only': Flags.boolean({ description: 'Leave out comments' }),
    action: Flags.string({ multiple: true, delimiter: ',', description: 'Only these changes, such as status_changed' }),
    since: Flags.string({ helpValue: 'TIME', description: 'Only entries after this RFC 3339 time' }),
    tail: Flags.integer({ min: 0, description: 'Only this many of the newest' }),
    'full-id': fullIdFlag,
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueTimeline);
    if (flags.since && !(/^\d{4}-\d\d-\d\dT.*(Z|[+-]\d\d:\d\d)$/i.test(flags.since) && Date.parse(flags.since) >= 0))
      throw new UserError(`--since takes a time such as 2027-01-02T08:30:00Z, not "${flags.since}".`);
    const all = await this.api.get('/api/issues/{issue}/timeline', {
      path: issuePath(args.issue),
      onHeaders: ({ 'x-timeline-truncated': cut }) =>
        cut && this.say(`The oldest entries are missing (${String(cut)}): the timeline is too long.`),
    });
    const entries = (all as Schemas['EntryDto'][])
      .filter(({ type }) => !flags['activity-only'] || type === 'activity')
      .filter(({ action = '' }) => !flags.action?.length || flags.action.includes(action))
      .filter(({ created_at }) => !flags.since || Date.parse(created_at) > Date.parse(flags.since))
      .slice(-(flags.tail ?? 0));
    await this.printWithNames(entries, (directory) => timelineTable(entries, directory, flags['full-id']));
  }
}
