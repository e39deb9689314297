import { ApiCommand } from '../../command/api-command.js';
import { choiceFlag, fullIdFlag, outputFlag } from '../../command/flags.js';
import { PROJECT_STATUSES } from '../../generated/choices.js';
import { projectTable } from '../../views/projects.js';

export default class ProjectList extends ApiCommand {
  static override summary = 'List the projects';
  static override examples = ['multica project list --status in_progress'];
  static override flags = {
    status: choiceFlag(PROJECT_STATUSES)(),
    'full-id': fullIdFlag,
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(ProjectList);
    const { projects } = await this.api.get('/api/projects', { query: { status: flags.status } });
    await this.printWithNames(projects, (directory) => projectTable(projects, directory, flags['full-id']));
  }
}
