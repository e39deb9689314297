import { Flags } from '@oclif/core';
import { idOf } from '../../api/directory.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, someChange, squadArg } from '../../command/flags.js';
import { squadFieldFlags } from '../../command/squad-fields.js';
import { squadTable } from '../../views/squads.js';

export default class SquadUpdate extends ApiCommand {
  static override summary = 'Change a squad';
  static override examples = ['multica squad update Platform --instructions "Database work goes to Bo"'];
  static override args = { squad: squadArg };
  static override flags = {
    name: Flags.string(),
    leader: Flags.string({ helpValue: 'AGENT', description: 'It joins the squad if it is not in it' }),
    ...squadFieldFlags,
    'avatar-url': Flags.string(),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(SquadUpdate);
    const { name, leader, description, instructions } = flags;
    const body = someChange({
      name,
      description,
      instructions,
      avatar_url: flags['avatar-url'],
      leader_id: leader && (await idOf(this.api, 'agent', leader)),
    });
    const squad = await this.api.put('/api/squads/{id}', {
      path: { id: await idOf(this.api, 'squad', args.squad) },
      body,
    });
    await this.printWithNames(squad, (directory) => squadTable([squad], directory));
  }
}
