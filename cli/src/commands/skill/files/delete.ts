import { Args } from '@oclif/core';
import { skillIdOf } from '../../../api/lookups.js';
import { byIdPrefix, isUuid } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { skillArg } from '../../../command/flags.js';

export default class SkillFilesDelete extends ApiCommand {
  static override summary = "Delete one of a skill's files";
  static override examples = ['multica skill files delete review checklist.md'];
  static override args = { skill: skillArg, file: Args.string({ required: true, description: 'Its path or id' }) };

  async run(): Promise<void> {
    const { args } = this.read(SkillFilesDelete);
    const id = await skillIdOf(this.api, args.skill);
    const files = isUuid(args.file) ? undefined : await this.api.get('/api/skills/{id}/files', { path: { id } });
    const fileId = files
      ? (files.find(({ path }) => path === args.file) ?? byIdPrefix(files, args.file, 'file of that skill')).id
      : args.file;
    await this.api.delete('/api/skills/{id}/files/{fileId}', { path: { id, fileId } });
    this.printLine(`Deleted file ${fileId}.`);
  }
}
