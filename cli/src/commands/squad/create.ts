import { Flags } from '@oclif/core';
import { idOf } from '../../api/directory.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { squadFieldFlags } from '../../command/squad-fields.js';
import { squadTable } from '../../views/squads.js';

export default class SquadCreate extends ApiCommand {
  static override summary = 'Create a squad. Assigning or mentioning it wakes its leader';
  static override examples = ['multica squad create --name Platform --leader Ada'];
  static override flags = {
    name: Flags.string({ required: true }),
    leader: Flags.string({ required: true, helpValue: 'AGENT', description: 'An agent that you may start' }),
    ...squadFieldFlags,
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { name, leader, description, instructions } = this.read(SquadCreate).flags;
    const squad = await this.api.post('/api/squads', {
      body: { name, description, instructions, leader_id: await idOf(this.api, 'agent', leader) },
    });
    await this.printWithNames(squad, (directory) => squadTable([squad], directory));
  }
}
