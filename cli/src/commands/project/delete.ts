import { projectIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, projectArg } from '../../command/flags.js';

export default class ProjectDelete extends ApiCommand {
  static override summary = 'Delete a project. Its issues stay';
  static override examples = ['multica project delete Checkout'];
  static override args = { project: projectArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(ProjectDelete);
    const id = await projectIdOf(this.api, args.project);
    await this.api.delete('/api/projects/{id}', { path: { id } });
    this.confirm({ id, deleted: true }, `Deleted project ${id}.`);
  }
}
