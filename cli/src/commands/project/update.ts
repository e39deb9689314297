import { Flags } from '@oclif/core';
import { projectIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, projectArg, someChange } from '../../command/flags.js';
import { projectFieldFlags, projectFieldsFrom } from '../../command/project-fields.js';
import { projectTable } from '../../views/projects.js';

export default class ProjectUpdate extends ApiCommand {
  static override summary = 'Change a project';
  static override description = 'An empty value clears the lead or a date.';
  static override examples = ['multica project update Checkout --due-date 2027-06-30'];
  static override args = { project: projectArg };
  static override flags = { title: Flags.string(), ...projectFieldFlags, output: outputFlag('json') };

  async run(): Promise<void> {
    const { args, flags } = this.read(ProjectUpdate);
    const body = someChange({ ...(await projectFieldsFrom(this.api, flags)), title: flags.title });
    const id = await projectIdOf(this.api, args.project);
    const project = await this.api.put('/api/projects/{id}', { path: { id }, body });
    await this.printWithNames(project, (directory) => projectTable([project], directory));
  }
}
