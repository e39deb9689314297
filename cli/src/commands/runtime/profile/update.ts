import { Flags } from '@oclif/core';
import { runtimeProfileIdOf, workspacePath } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, runtimeProfileArg, someChange } from '../../../command/flags.js';
import { runtimeProfileTable } from '../../../views/runtimes.js';

export default class RuntimeProfileUpdate extends ApiCommand {
  static override summary = 'Change a runtime profile';
  static override examples = ['multica runtime profile update Wrapped --enabled=false'];
  static override args = { profile: runtimeProfileArg };
  static override flags = {
    'display-name': Flags.string(),
    'command-name': Flags.string(),
    description: Flags.string(),
    enabled: Flags.boolean({ description: '--enabled=false switches it off' }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(RuntimeProfileUpdate);
    const { description, enabled } = flags;
    const body = someChange({
      display_name: flags['display-name'],
      command_name: flags['command-name'],
      description,
      enabled,
    });
    const path = { ...(await workspacePath(this.api)), id: await runtimeProfileIdOf(this.api, args.profile) };
    this.print(await this.api.patch('/api/workspaces/{workspaceId}/runtime-profiles/{id}', { path, body }), (profile) =>
      runtimeProfileTable([profile]),
    );
  }
}
