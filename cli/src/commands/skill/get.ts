import { skillIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, skillArg } from '../../command/flags.js';
import { skillTable } from '../../views/skills.js';

export default class SkillGet extends ApiCommand {
  static override summary = 'Show a skill with its files';
  static override examples = ['multica skill get review'];
  static override args = { skill: skillArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const { args } = this.read(SkillGet);
    const id = await skillIdOf(this.api, args.skill);
    this.print(await this.api.get('/api/skills/{id}', { path: { id } }), (skill) => skillTable([skill]));
  }
}
