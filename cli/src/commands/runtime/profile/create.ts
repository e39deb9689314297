import { Flags } from '@oclif/core';
import { workspacePath } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag } from '../../../command/flags.js';
import { runtimeProfileTable } from '../../../views/runtimes.js';

export default class RuntimeProfileCreate extends ApiCommand {
  static override summary = "Offer a command that speaks a known agent CLI's protocol as a runtime";
  static override examples = [
    'multica runtime profile create --display-name Wrapped --protocol-family claude --command-name claude-wrapper',
  ];
  static override flags = {
    'protocol-family': Flags.string({
      required: true,
      description: 'The agent CLI that it behaves as, such as claude',
    }),
    'command-name': Flags.string({ required: true, description: "Looked for on each daemon's PATH" }),
    'display-name': Flags.string({ required: true }),
    description: Flags.string(),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(RuntimeProfileCreate);
    const body = {
      protocol_family: flags['protocol-family'],
      command_name: flags['command-name'],
      display_name: flags['display-name'],
      description: flags.description,
    };
    const path = await workspacePath(this.api);
    this.print(await this.api.post('/api/workspaces/{workspaceId}/runtime-profiles', { path, body }), (profile) =>
      runtimeProfileTable([profile]),
    );
  }
}
