import { memberPath } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, personArg, workspaceArg } from '../../../command/flags.js';

export default class WorkspaceMemberRemove extends ApiCommand {
  static override summary = 'Remove someone from a workspace';
  static override examples = ['multica workspace member remove grace@example.com'];
  static override args = { person: personArg, workspace: workspaceArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(WorkspaceMemberRemove);
    const path = await memberPath(this.api, args.person, args.workspace);
    await this.api.delete('/api/workspaces/{workspaceId}/members/{memberId}', { path });
    this.print({ id: path.memberId, removed: true }, () => `Removed ${args.person}.`);
  }
}
