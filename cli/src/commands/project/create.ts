import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { projectFieldFlags, projectFieldsFrom } from '../../command/project-fields.js';
import { projectTable } from '../../views/projects.js';

export default class ProjectCreate extends ApiCommand {
  static override summary = 'Create a project';
  static override examples = [
    'multica project create --title Checkout --lead Ada --repo https://github.com/acme/shop.git',
  ];
  static override flags = {
    title: Flags.string({ required: true }),
    ...projectFieldFlags,
    repo: Flags.string({
      multiple: true,
      helpValue: 'URL',
      description: 'A repository that its issues are worked on in',
    }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(ProjectCreate);
    const resources = flags.repo?.map((url) => ({ resource_type: 'github_repo' as const, resource_ref: { url } }));
    const body = { ...(await projectFieldsFrom(this.api, flags)), title: flags.title, resources };
    const project = await this.api.post('/api/projects', { body });
    await this.printWithNames(project, (directory) => projectTable([project], directory));
  }
}
