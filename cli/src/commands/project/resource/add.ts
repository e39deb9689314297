import { Flags } from '@oclif/core';
import { projectIdOf } from '../../../api/lookups.js';
import type { Resource } from '../../../api/types.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, projectArg } from '../../../command/flags.js';
import { resourceFieldFlags, resourceRefFrom } from '../../../command/resource-fields.js';
import { UserError } from '../../../errors.js';
import { resourceTable } from '../../../views/projects.js';

export default class ProjectResourceAdd extends ApiCommand {
  static override summary = 'Add a repository or a directory to a project';
  static override examples = [
    'multica project resource add Checkout --url https://github.com/acme/shop.git --ref develop',
    'multica project resource add Checkout --type local_directory --local-path /srv/shop --daemon-id <id>',
  ];
  static override args = { project: projectArg };
  static override flags = {
    type: Flags.string({
      default: 'github_repo',
      helpValue: 'github_repo|local_directory',
      description: 'github_repo is for any git host',
    }),
    ...resourceFieldFlags,
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(ProjectResourceAdd);
    const resource_ref = resourceRefFrom(flags);
    if (!resource_ref)
      throw new UserError('Give --url for a repository, or --local-path and --daemon-id for a directory.');
    const body = { resource_type: flags.type as Resource['resource_type'], resource_ref, label: flags.label };
    const id = await projectIdOf(this.api, args.project);
    this.print(await this.api.post('/api/projects/{id}/resources', { path: { id }, body }), (resource) =>
      resourceTable([resource]),
    );
  }
}
