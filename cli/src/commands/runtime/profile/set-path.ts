import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { Args, Flags } from '@oclif/core';
import { isUuid } from '../../../api/references.js';
import { BaseCommand } from '../../../command/base-command.js';
import { refuseInTask } from '../../../config/task-context.js';
import { UserError } from '../../../errors.js';

export default class RuntimeProfileSetPath extends BaseCommand {
  static override summary = "Say where a runtime profile's command is on this machine";
  static override examples = ['multica runtime profile set-path <id> --path /opt/tools/agent'];
  static override args = { id: Args.string({ required: true, description: "The profile's id" }) };
  static override flags = { path: Flags.string({ required: true, description: 'An absolute path' }) };

  async run(): Promise<void> {
    refuseInTask('runtime profile set-path');
    const { args, flags } = this.read(RuntimeProfileSetPath);
    if (!isUuid(args.id)) throw new UserError(`"${args.id}" is not an id from \`multica runtime profile list\`.`);
    if (!isAbsolute(flags.path) || !existsSync(flags.path))
      throw new UserError(`--path must be the absolute path of a program, and "${flags.path}" is not.`);
    const paths = { ...this.profile.read().profile_command_overrides, [args.id.toLowerCase()]: flags.path };
    this.profile.update({ profile_command_overrides: paths });
    this.printLine('Saved. A running daemon uses it from its next heartbeat.');
  }
}
