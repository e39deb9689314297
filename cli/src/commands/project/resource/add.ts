import { resolve } from 'node:path';
import { Flags } from '@oclif/core';
import { projectIdOf } from '../../../api/lookups.js';
import type { Resource } from '../../../api/types.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, projectArg } from '../../../command/flags.js';
import { resourceFieldFlags, resourceRefFrom } from '../../../command/resource-fields.js';
import { UserError } from '../../../errors.js';
import { daemonIdOfThisMachine } from '../../../machine/daemon-id.js';
import { resourceTable } from '../../../views/projects.js';

export default class ProjectResourceAdd extends ApiCommand {
  static override summary = 'Add a repository or a directory to a project';
  static override description = 'A directory is on this machine, unless --daemon-id names another.';
  static override examples = [
    'multica project resource add Checkout --url https://github.com/acme/shop.git --ref develop',
    'multica project resource add Checkout --local-path ~/shop --execution-mode worktree',
  ];
  static override args = { project: projectArg };
  static override flags = {
    type: Flags.string({
      helpValue: 'github_repo|local_directory',
      description: 'By default github_repo, which is for any git host, or with --local-path local_directory',
    }),
    ...resourceFieldFlags,
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(ProjectResourceAdd);
    const directory = flags['local-path'];
    const here = directory &&
      !flags['daemon-id'] && { 'local-path': resolve(directory), 'daemon-id': daemonIdOfThisMachine() };
    const resource_ref = resourceRefFrom({ ...flags, ...here });
    if (!resource_ref) throw new UserError('Give --url for a repository, or --local-path for a directory.');
    const type = flags.type ?? (directory ? 'local_directory' : 'github_repo');
    const body = { resource_type: type as Resource['resource_type'], resource_ref, label: flags.label };
    const id = await projectIdOf(this.api, args.project);
    this.print(await this.api.post('/api/projects/{id}/resources', { path: { id }, body }), (resource) =>
      resourceTable([resource]),
    );
  }
}
