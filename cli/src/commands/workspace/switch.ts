import { Args } from '@oclif/core';
import { workspaceOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { refuseInTask } from '../../config/task-context.js';
import { oneLine } from '../../views/table.js';

export default class WorkspaceSwitch extends ApiCommand {
  static override summary = 'Choose the workspace that commands act in';
  static override examples = ['multica workspace switch acme'];
  static override args = { workspace: Args.string({ required: true, description: 'Its slug or id' }) };

  async run(): Promise<void> {
    refuseInTask('workspace switch');
    const workspace = await workspaceOf(this.api, this.read(WorkspaceSwitch).args.workspace);
    this.profile.update({ workspace_id: workspace.id });
    this.printLine(`Commands now act in ${oneLine(workspace.name)}.`);
  }
}
