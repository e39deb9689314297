import { workspacePath } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag } from '../../../command/flags.js';
import { runtimeProfileTable } from '../../../views/runtimes.js';

export default class RuntimeProfileList extends ApiCommand {
  static override summary = "List the workspace's runtime profiles";
  static override examples = ['multica runtime profile list'];
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const path = await workspacePath(this.api);
    const { runtime_profiles } = await this.api.get('/api/workspaces/{workspaceId}/runtime-profiles', { path });
    this.print(runtime_profiles, runtimeProfileTable);
  }
}
