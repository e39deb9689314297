import { Args, Flags } from '@oclif/core';
import { runtimeIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, runtimeArg } from '../../command/flags.js';
import { UserError } from '../../errors.js';
import { runtimeTable } from '../../views/runtimes.js';

export default class RuntimeRename extends ApiCommand {
  static override summary = 'Give a runtime a name of your own';
  static override examples = ['multica runtime rename <id> "Build box" --machine'];
  static override args = {
    runtime: runtimeArg,
    name: Args.string({ description: 'An empty name brings back the default' }),
  };
  static override flags = {
    machine: Flags.boolean({ description: 'Rename every runtime of that machine' }),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(RuntimeRename);
    if (args.name === undefined) throw new UserError('The name is missing. To bring back the default, give "".');
    const id = await runtimeIdOf(this.api, args.runtime);
    const body = { custom_name: args.name, apply_to_machine: flags.machine };
    this.print(await this.api.patch('/api/runtimes/{id}', { path: { id }, body }), (runtime) =>
      runtimeTable([runtime]),
    );
  }
}
