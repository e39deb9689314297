import { ApiCommand } from '../../command/api-command.js';
import { fullIdFlag, outputFlag } from '../../command/flags.js';
import { idColumn, table } from '../../views/table.js';

export default class WorkspaceList extends ApiCommand {
  static override summary = 'List your workspaces';
  static override examples = ['multica workspace list'];
  static override flags = { 'full-id': fullIdFlag, output: outputFlag('table') };

  async run(): Promise<void> {
    const { flags } = this.read(WorkspaceList);
    const workspaces = (await this.api.get('/api/workspaces')).map(({ id, name, slug }) => ({ id, name, slug }));
    this.print(workspaces, () =>
      table(workspaces, {
        ID: idColumn(workspaces, flags['full-id']),
        NAME: ({ name }) => name,
        SLUG: ({ slug }) => slug,
      }),
    );
  }
}
