import { Flags } from '@oclif/core';
import { skillIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, skillArg, someChange } from '../../command/flags.js';
import { skillFieldFlags, skillFieldsFrom } from '../../command/skill-fields.js';
import { skillTable } from '../../views/skills.js';

export default class SkillUpdate extends ApiCommand {
  static override summary = 'Change a skill';
  static override examples = ['multica skill update review --content-file SKILL.md'];
  static override args = { skill: skillArg };
  static override flags = { name: Flags.string(), ...skillFieldFlags, output: outputFlag('json') };

  async run(): Promise<void> {
    const { args, flags } = this.read(SkillUpdate);
    const body = someChange({ ...(await skillFieldsFrom(flags)), name: flags.name });
    const id = await skillIdOf(this.api, args.skill);
    this.print(await this.api.put('/api/skills/{id}', { path: { id }, body }), (skill) => skillTable([skill]));
  }
}
