import { resourceOf } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, projectArg, resourceArg } from '../../../command/flags.js';

export default class ProjectResourceRemove extends ApiCommand {
  static override summary = 'Remove a resource from a project';
  static override examples = ['multica project resource remove Checkout https://github.com/acme/shop.git'];
  static override args = { project: projectArg, resource: resourceArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(ProjectResourceRemove);
    const { project_id: id, id: resourceId } = await resourceOf(this.api, args.project, args.resource);
    await this.api.delete('/api/projects/{id}/resources/{resourceId}', { path: { id, resourceId } });
    this.confirm({ id: resourceId, deleted: true }, `Removed resource ${resourceId}.`);
  }
}
