import { Flags } from '@oclif/core';
import { Directory } from '../../api/directory.js';
import { liveEvents } from '../../api/live-events.js';
import { issuePath } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { issueArg, outputFlag } from '../../command/flags.js';
import { eventLine } from '../../views/live-events.js';

export default class IssueWatch extends ApiCommand {
  static override summary = "Print an issue's comments, changes and runs as they happen";
  static override description =
    'It reconnects without missing anything, and ends on Ctrl-C or when the issue is deleted. JSON is one frame of the socket a line.';
  static override examples = ['multica issue watch ACME-12'];
  static override args = { issue: issueArg };
  static override flags = {
    after: Flags.integer({
      min: 0,
      helpValue: 'SEQ',
      description: 'Start after the frame with this seq, rather than now',
    }),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueWatch);
    const { id, identifier } = await this.api.get('/api/issues/{issue}', { path: issuePath(args.issue) });
    const directory = flags.output === 'json' ? undefined : await Directory.load(this.api);
    const onLink = (isUp: boolean): void =>
      this.say(isUp ? `Watching ${identifier}.` : 'The connection was lost. Reconnecting.');
    for await (const frame of liveEvents(this.api, flags.after, onLink)) {
      const { issue_id, issue, comment } = frame.payload ?? {};
      if ((issue_id ?? issue?.id ?? comment?.issue_id) !== id || frame.type?.startsWith('inbox:')) continue;
      this.printLine(directory ? eventLine(frame, directory) : JSON.stringify(frame));
      if (frame.type === 'issue:deleted') return;
    }
  }
}
