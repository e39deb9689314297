import { workspacePath } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { repoUrlArg, repoUrlFlag, repoUrlsFrom } from '../../command/repo-urls.js';
import { UserError } from '../../errors.js';
import { repoTable } from '../../views/workspaces.js';

export default class RepoRemove extends ApiCommand {
  static override summary = 'Remove repositories from the workspace';
  static override examples = ['multica repo remove https://github.com/acme/shop.git'];
  static override strict = false;
  static override args = { url: repoUrlArg };
  static override flags = { url: repoUrlFlag, output: outputFlag('json') };

  async run(): Promise<void> {
    const { flags, positionals } = this.read(RepoRemove);
    const urls = repoUrlsFrom(positionals, flags.url);
    const path = await workspacePath(this.api);
    const before = (await this.api.get('/api/workspaces/{workspaceId}', { path })).repos;
    const unknown = urls.filter((url) => !before.some((repo) => repo.url === url));
    if (unknown.length > 0)
      throw new UserError(`The workspace does not list ${unknown.join(', ')}. See \`multica repo list\`.`);
    const body = { repos: before.filter(({ url }) => !urls.includes(url)) };
    const { repos } = await this.api.patch('/api/workspaces/{workspaceId}', { path, body });
    const removed = before.filter(({ url }) => urls.includes(url));
    this.print({ workspace_id: path.workspaceId, removed, repos }, () => repoTable(repos));
  }
}
