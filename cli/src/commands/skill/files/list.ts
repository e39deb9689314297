import { skillIdOf } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, skillArg } from '../../../command/flags.js';
import { skillFileTable } from '../../../views/skills.js';

export default class SkillFilesList extends ApiCommand {
  static override summary = "List a skill's supporting files";
  static override examples = ['multica skill files list review'];
  static override args = { skill: skillArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(SkillFilesList);
    const id = await skillIdOf(this.api, args.skill);
    this.print(await this.api.get('/api/skills/{id}/files', { path: { id } }), skillFileTable);
  }
}
