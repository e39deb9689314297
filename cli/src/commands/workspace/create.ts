import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { workspaceFieldFlags, workspaceFieldsFrom } from '../../command/workspace-fields.js';

export default class WorkspaceCreate extends ApiCommand {
  static override summary = 'Create a workspace';
  static override examples = ['multica workspace create --name Acme --slug acme'];
  static override flags = {
    name: Flags.string({ required: true }),
    slug: Flags.string({ required: true, description: 'Letters, digits and hyphens. It cannot be changed' }),
    ...workspaceFieldFlags,
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(WorkspaceCreate);
    const body = { ...(await workspaceFieldsFrom(flags)), name: flags.name, slug: flags.slug };
    const workspace = await this.api.post('/api/workspaces', { body });
    this.confirm(workspace, `Created. To use it: multica workspace switch ${workspace.slug}`);
  }
}
