import { Args } from '@oclif/core';
import { projectIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { choiceFrom, outputFlag, projectArg } from '../../command/flags.js';
import { PROJECT_STATUSES } from '../../generated/choices.js';
import { oneLine } from '../../views/table.js';

export default class ProjectStatus extends ApiCommand {
  static override summary = "Set a project's status";
  static override examples = ['multica project status Checkout completed'];
  static override args = {
    project: projectArg,
    status: Args.string({ required: true, description: PROJECT_STATUSES.join(', ') }),
  };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(ProjectStatus);
    const status = choiceFrom("a project's status", PROJECT_STATUSES, args.status);
    const id = await projectIdOf(this.api, args.project);
    const project = await this.api.put('/api/projects/{id}', { path: { id }, body: { status } });
    this.confirm(project, `${oneLine(project.title)} is now ${status}.`);
  }
}
