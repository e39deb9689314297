import { Flags } from '@oclif/core';
import { skillIdOf } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { outputFlag, skillArg } from '../../../command/flags.js';
import { readRaw, requireGiven, sourceFlags } from '../../../command/text-input.js';
import { skillFileTable } from '../../../views/skills.js';

export default class SkillFilesUpsert extends ApiCommand {
  static override summary = 'Add a file to a skill, or replace one';
  static override examples = ['multica skill files upsert review --path checklist.md --content-file checklist.md'];
  static override args = { skill: skillArg };
  static override flags = {
    path: Flags.string({ required: true, description: 'Where it lies within the skill' }),
    ...sourceFlags('content', "The file's text"),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(SkillFilesUpsert);
    const body = { path: flags.path, content: requireGiven('content', await readRaw(flags, 'content')) };
    const id = await skillIdOf(this.api, args.skill);
    this.print(await this.api.put('/api/skills/{id}/files', { path: { id }, body }), (file) => skillFileTable([file]));
  }
}
