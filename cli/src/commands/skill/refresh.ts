import { skillIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, skillArg } from '../../command/flags.js';
import { skillTable } from '../../views/skills.js';

export default class SkillRefresh extends ApiCommand {
  static override summary = 'Read a skill again from the URL that it was imported from';
  static override examples = ['multica skill refresh review'];
  static override args = { skill: skillArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const { args } = this.read(SkillRefresh);
    const id = await skillIdOf(this.api, args.skill);
    this.print(await this.api.post('/api/skills/{id}/refresh', { path: { id } }), (skill) => skillTable([skill]));
  }
}
