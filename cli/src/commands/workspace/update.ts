import { Flags } from '@oclif/core';
import { workspacePath } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, someChange, workspaceArg } from '../../command/flags.js';
import { workspaceFieldFlags, workspaceFieldsFrom } from '../../command/workspace-fields.js';
import { workspaceTable } from '../../views/workspaces.js';

export default class WorkspaceUpdate extends ApiCommand {
  static override summary = 'Change a workspace';
  static override examples = ['multica workspace update --context "We write TypeScript, and test everything."'];
  static override args = { workspace: workspaceArg };
  static override flags = { name: Flags.string(), ...workspaceFieldFlags, output: outputFlag('json') };

  async run(): Promise<void> {
    const { args, flags } = this.read(WorkspaceUpdate);
    const body = someChange({ ...(await workspaceFieldsFrom(flags)), name: flags.name });
    const path = await workspacePath(this.api, args.workspace);
    this.print(await this.api.patch('/api/workspaces/{workspaceId}', { path, body }), workspaceTable);
  }
}
