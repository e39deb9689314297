import { Args } from '@oclif/core';
import { workspaceOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { ask, yesFlag } from '../../command/prompt.js';
import { UserError } from '../../errors.js';

export default class WorkspaceDelete extends ApiCommand {
  static override summary = 'Delete a workspace and everything in it, for good';
  static override examples = ['multica workspace delete acme'];
  static override args = { workspace: Args.string({ required: true, description: 'Its slug or id' }) };
  static override flags = { yes: yesFlag, output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(WorkspaceDelete);
    const { id, slug } = await workspaceOf(this.api, args.workspace);
    if (
      !flags.yes &&
      (await ask(`This deletes all of its issues, agents and files. Type ${slug} to go ahead:`)) !== slug
    )
      throw new UserError('Nothing was deleted. Type the slug, or pass --yes.');
    await this.api.delete('/api/workspaces/{workspaceId}', { path: { workspaceId: id } });
    if (this.profile.read().workspace_id === id) this.profile.update({ workspace_id: undefined });
    this.print({ id, deleted: true }, () => `Deleted workspace ${slug}.`);
  }
}
