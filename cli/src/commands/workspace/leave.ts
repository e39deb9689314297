import { Args } from '@oclif/core';
import { workspacePath } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';

export default class WorkspaceLeave extends ApiCommand {
  static override summary = 'Leave a workspace';
  static override examples = ['multica workspace leave acme'];
  static override args = { workspace: Args.string({ required: true, description: 'Its slug or id' }) };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(WorkspaceLeave);
    const path = await workspacePath(this.api, args.workspace);
    await this.api.post('/api/workspaces/{workspaceId}/leave', { path });
    this.print({ id: path.workspaceId, left: true }, () => `You have left ${args.workspace}.`);
  }
}
