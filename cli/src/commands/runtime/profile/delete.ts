import { runtimeProfileIdOf, workspacePath } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { runtimeProfileArg } from '../../../command/flags.js';

export default class RuntimeProfileDelete extends ApiCommand {
  static override summary = 'Delete a runtime profile that no agent uses';
  static override examples = ['multica runtime profile delete Wrapped'];
  static override args = { profile: runtimeProfileArg };

  async run(): Promise<void> {
    const { args } = this.read(RuntimeProfileDelete);
    const path = { ...(await workspacePath(this.api)), id: await runtimeProfileIdOf(this.api, args.profile) };
    await this.api.delete('/api/workspaces/{workspaceId}/runtime-profiles/{id}', { path });
    this.printLine(`Deleted runtime profile ${path.id}.`);
  }
}
