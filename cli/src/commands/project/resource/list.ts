import { projectIdOf } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { fullIdFlag, outputFlag, projectArg } from '../../../command/flags.js';
import { resourceTable } from '../../../views/projects.js';

export default class ProjectResourceList extends ApiCommand {
  static override summary = "List a project's repositories and directories";
  static override examples = ['multica project resource list Checkout'];
  static override args = { project: projectArg };
  static override flags = { 'full-id': fullIdFlag, output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(ProjectResourceList);
    const id = await projectIdOf(this.api, args.project);
    const { resources } = await this.api.get('/api/projects/{id}/resources', { path: { id } });
    this.print(resources, () => resourceTable(resources, flags['full-id']));
  }
}
