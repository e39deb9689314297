import { workspacePath } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { repoTable } from '../../views/workspaces.js';

export default class RepoList extends ApiCommand {
  static override summary = "List the workspace's repositories";
  static override examples = ['multica repo list'];
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { repos } = await this.api.get('/api/workspaces/{workspaceId}', { path: await workspacePath(this.api) });
    this.print(repos, repoTable);
  }
}
