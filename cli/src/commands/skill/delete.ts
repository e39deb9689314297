import { skillIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { skillArg } from '../../command/flags.js';
import { confirms, NOT_CONFIRMED, yesFlag } from '../../command/prompt.js';

export default class SkillDelete extends ApiCommand {
  static override summary = 'Delete a skill, and take it from every agent';
  static override examples = ['multica skill delete review --yes'];
  static override args = { skill: skillArg };
  static override flags = { yes: yesFlag };

  async run(): Promise<void> {
    const { args, flags } = this.read(SkillDelete);
    const id = await skillIdOf(this.api, args.skill);
    if (!flags.yes && !(await confirms(`Delete skill ${args.skill}?`))) return this.say(NOT_CONFIRMED);
    await this.api.delete('/api/skills/{id}', { path: { id } });
    this.printLine(`Deleted skill ${id}.`);
  }
}
