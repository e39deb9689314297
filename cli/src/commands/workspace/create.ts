import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { readText, textFlags } from '../../command/text-input.js';

export default class WorkspaceCreate extends ApiCommand {
  static override summary = 'Create a workspace';
  static override examples = ['multica workspace create --name Acme --slug acme'];
  static override flags = {
    name: Flags.string({ required: true }),
    slug: Flags.string({ required: true, description: 'Letters, digits and hyphens. It cannot be changed' }),
    ...textFlags('description', 'For people'),
    ...textFlags('context', 'Given to every agent'),
    'issue-prefix': Flags.string({ description: 'The ACME of ACME-12' }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(WorkspaceCreate);
    const body = {
      name: flags.name,
      slug: flags.slug,
      description: await readText(flags, 'description'),
      context: await readText(flags, 'context'),
      issue_prefix: flags['issue-prefix'],
    };
    this.print(
      await this.api.post('/api/workspaces', { body }),
      ({ slug }) => `Created. To use it: multica workspace switch ${slug}`,
    );
  }
}
