import { Flags } from '@oclif/core';
import { workspacePath } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { repoUrlArg, repoUrlFlag, repoUrlsFrom } from '../../command/repo-urls.js';
import { UserError } from '../../errors.js';
import { repoTable } from '../../views/workspaces.js';

export default class RepoAdd extends ApiCommand {
  static override summary = 'Add repositories that agents may check out';
  static override examples = ['multica repo add https://github.com/acme/shop.git --description "The storefront"'];
  static override strict = false;
  static override args = { url: repoUrlArg };
  static override flags = {
    url: repoUrlFlag,
    description: Flags.string({ description: 'Tells agents what it holds; for one URL only' }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { flags, positionals } = this.read(RepoAdd);
    const [urls, { description }] = [repoUrlsFrom(positionals, flags.url), flags];
    if (description !== undefined && urls.length > 1) throw new UserError('--description goes with one URL only.');
    const path = await workspacePath(this.api);
    let { repos } = await this.api.get('/api/workspaces/{workspaceId}', { path });
    const added = urls.filter((url) => !repos.some((repo) => repo.url === url)).map((url) => ({ url, description }));
    const updated = repos
      .filter(
        (repo) => urls.includes(repo.url) && description !== undefined && description !== (repo.description ?? ''),
      )
      .map((repo) => ({ ...repo, description }));
    if (added.length + updated.length > 0) {
      const body = { repos: [...repos.map((repo) => updated.find(({ url }) => url === repo.url) ?? repo), ...added] };
      ({ repos } = await this.api.patch('/api/workspaces/{workspaceId}', { path, body }));
    }
    const changes = { ...(added.length > 0 && { added }), ...(updated.length > 0 && { updated }) };
    this.print({ workspace_id: path.workspaceId, ...changes, repos }, () => repoTable(repos));
  }
}
