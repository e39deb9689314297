import { Flags } from '@oclif/core';
import { resourceOf } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, projectArg, resourceArg, someChange } from '../../../command/flags.js';
import { resourceFieldFlags, resourceRefFrom } from '../../../command/resource-fields.js';
import { resourceTable } from '../../../views/projects.js';

export default class ProjectResourceUpdate extends ApiCommand {
  static override summary = "Change one of a project's resources";
  static override examples = ['multica project resource update Checkout https://github.com/acme/shop.git --ref main'];
  static override args = { project: projectArg, resource: resourceArg };
  static override flags = {
    ...resourceFieldFlags,
    'clear-label': Flags.boolean({ description: 'Remove its label', exclusive: ['label'] }),
    position: Flags.integer({ description: 'Its place in the list' }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(ProjectResourceUpdate);
    const current = await resourceOf(this.api, args.project, args.resource);
    const body = someChange({
      resource_ref: resourceRefFrom(flags, current.resource_ref),
      label: flags['clear-label'] ? null : flags.label,
      position: flags.position,
    });
    const path = { id: current.project_id, resourceId: current.id };
    this.print(await this.api.put('/api/projects/{id}/resources/{resourceId}', { path, body }), (resource) =>
      resourceTable([resource]),
    );
  }
}
