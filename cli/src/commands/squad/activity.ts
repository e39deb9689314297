import { Args, Flags } from '@oclif/core';
import { issuePath } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { choiceFrom, issueArg, outputFlag } from '../../command/flags.js';

const OUTCOMES = ['action', 'no_action', 'failed'] as const;

export default class SquadActivity extends ApiCommand {
  static override summary = "For a squad's leader: put this turn's decision on the issue's timeline";
  static override examples = ['multica squad activity ACME-12 no_action --reason "Bo is still working"'];
  static override args = {
    issue: issueArg,
    outcome: Args.string({ required: true, description: OUTCOMES.join(', ') }),
  };
  static override flags = { reason: Flags.string(), output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(SquadActivity);
    const outcome = choiceFrom('an outcome', OUTCOMES, args.outcome);
    const recorded = await this.api.post('/api/issues/{issue}/squad-evaluated', {
      path: issuePath(args.issue),
      body: { outcome, reason: flags.reason },
    });
    this.confirm(recorded, `Recorded ${outcome} on ${args.issue}.`);
  }
}
