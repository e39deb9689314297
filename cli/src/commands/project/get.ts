import { projectIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, projectArg } from '../../command/flags.js';
import { projectTable } from '../../views/projects.js';

export default class ProjectGet extends ApiCommand {
  static override summary = 'Show one project';
  static override examples = ['multica project get Checkout'];
  static override args = { project: projectArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const { args } = this.read(ProjectGet);
    const project = await this.api.get('/api/projects/{id}', {
      path: { id: await projectIdOf(this.api, args.project) },
    });
    await this.printWithNames(project, (directory) => projectTable([project], directory));
  }
}
