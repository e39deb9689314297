import { Args } from '@oclif/core';
import { BaseCommand } from '../../../command/base-command.js';
import { refuseInTask } from '../../../config/task-context.js';

export default class RuntimeProfileUnsetPath extends BaseCommand {
  static override summary = "Look for a runtime profile's command on PATH again";
  static override examples = ['multica runtime profile unset-path <id>'];
  static override args = { id: Args.string({ required: true, description: "The profile's id" }) };

  async run(): Promise<void> {
    refuseInTask('runtime profile unset-path');
    const { args } = this.read(RuntimeProfileUnsetPath);
    const { [args.id.toLowerCase()]: removed, ...paths } = this.profile.read().profile_command_overrides ?? {};
    this.profile.update({ profile_command_overrides: paths });
    this.printLine(removed ? `${removed} is no longer used.` : 'No path was set for that profile.');
  }
}
