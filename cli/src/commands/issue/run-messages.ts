import { Flags } from '@oclif/core';
import { followRun, type Follower } from '../../api/follow-run.js';
import { runIdOf } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { runArg, runIssueFlag } from '../../command/flags.js';
import { printable } from '../../views/table.js';
import { transcriptEntry, transcriptTable } from '../../views/transcript.js';

export default class IssueRunMessages extends ApiCommand {
  static override summary = "Show a run's transcript";
  static override examples = ['multica issue run-messages ACME-12 --follow'];
  static override args = { run: runArg };
  static override flags = {
    since: Flags.integer({ description: 'Only messages after this seq' }),
    tail: Flags.integer({ min: 1, description: 'Only this many of the newest', exclusive: ['follow'] }),
    issue: runIssueFlag,
    follow: Flags.boolean({ char: 'f', description: 'Print messages as they come, until the run ends' }),
    output: Flags.string({
      helpValue: 'table|json',
      description: 'By default json, or text with --follow, where json gives one message a line',
    }),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueRunMessages);
    const id = await runIdOf(this.api, args.run, flags.issue);
    if (flags.follow) return this.follow(id, flags.since);
    this.globals.output ??= 'json';
    this.print(
      await this.api.get('/api/tasks/{id}/messages', { path: { id }, query: { since: flags.since, tail: flags.tail } }),
      transcriptTable,
    );
  }

  private async follow(id: string, after: number | undefined): Promise<void> {
    let shownStatus = '';
    const follower: Follower = {
      onTask: ({ status }) => status !== shownStatus && this.say(`The run is ${(shownStatus = status)}.`),
      onMessage: (message) =>
        this.printLine(this.globals.output === 'json' ? JSON.stringify(message) : transcriptEntry(message)),
    };
    const { status, error, work_dir, branch_name } = await followRun(this.api, id, follower, after);
    this.say(error ? `The run failed: ${printable(error)}` : `The run is ${status}.`);
    if (branch_name) this.say(`Its changes are on the branch ${printable(branch_name)}`);
    else if (work_dir) this.say(`Its workdir is ${printable(work_dir)}`);
  }
}
