import { setTimeout as sleep } from 'node:timers/promises';
import { Flags } from '@oclif/core';
import { runIdOf } from '../../api/references.js';
import { isFinished } from '../../api/types.js';
import { ApiCommand } from '../../command/api-command.js';
import { runArg, runIssueFlag } from '../../command/flags.js';
import { printable } from '../../views/table.js';
import { transcriptEntry, transcriptTable } from '../../views/transcript.js';

const POLL_MS = 300;

export default class IssueRunMessages extends ApiCommand {
  static override summary = "Show a run's transcript";
  static override examples = ['multica issue run-messages ACME-12 --follow'];
  static override args = { run: runArg };
  static override flags = {
    since: Flags.integer({ description: 'Only messages after this seq' }),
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
      await this.api.get('/api/tasks/{id}/messages', { path: { id }, query: { since: flags.since } }),
      transcriptTable,
    );
  }

  private async follow(id: string, after: number | undefined): Promise<void> {
    let since = after;
    let shownStatus = '';
    for (;;) {
      // The status is read first: a daemon sends its last messages before it reports the end.
      const task = await this.api.get('/api/tasks/{id}', { path: { id } });
      if (task.status !== shownStatus && !isFinished(task)) this.say(`The run is ${(shownStatus = task.status)}.`);
      for (const message of await this.api.get('/api/tasks/{id}/messages', { path: { id }, query: { since } })) {
        this.printLine(this.globals.output === 'json' ? JSON.stringify(message) : transcriptEntry(message));
        since = message.seq;
      }
      if (isFinished(task))
        return this.say(task.error ? `The run failed: ${printable(task.error)}` : `The run is ${task.status}.`);
      await sleep(POLL_MS);
    }
  }
}
