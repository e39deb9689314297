import { memberPath } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { choiceFlag, outputFlag, personArg, workspaceArg } from '../../../command/flags.js';
import { memberTable } from '../../../views/workspaces.js';

export default class WorkspaceMemberSetRole extends ApiCommand {
  static override summary = "Change someone's role";
  static override examples = ['multica workspace member set-role grace@example.com --role admin'];
  static override args = { person: personArg, workspace: workspaceArg };
  static override flags = {
    role: choiceFlag(['member', 'admin', 'owner'])({ required: true }),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(WorkspaceMemberSetRole);
    const path = await memberPath(this.api, args.person, args.workspace);
    const member = await this.api.patch('/api/workspaces/{workspaceId}/members/{memberId}', {
      path,
      body: { role: flags.role },
    });
    this.print(member, () => memberTable([member]));
  }
}
