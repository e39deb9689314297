import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { skillFieldFlags, skillFieldsFrom } from '../../command/skill-fields.js';
import { skillTable } from '../../views/skills.js';

export default class SkillCreate extends ApiCommand {
  static override summary = 'Create a skill';
  static override examples = ['multica skill create --name review --content-file SKILL.md'];
  static override flags = { name: Flags.string({ required: true }), ...skillFieldFlags, output: outputFlag('json') };

  async run(): Promise<void> {
    const { flags } = this.read(SkillCreate);
    const body = { ...(await skillFieldsFrom(flags)), name: flags.name };
    this.print(await this.api.post('/api/skills', { body }), (skill) => skillTable([skill]));
  }
}
