import { Flags } from '@oclif/core';
import { ApiError } from '../../api/api-error.js';
import { upload } from '../../api/transfer.js';
import type { Schemas } from '../../api/types.js';
import { ApiCommand } from '../../command/api-command.js';
import { choiceFlag, outputFlag } from '../../command/flags.js';
import { fileToUpload } from '../../command/local-file.js';
import { UserError } from '../../errors.js';
import { oneLine } from '../../views/table.js';

type Result = Schemas['ImportResultDto'];

export default class SkillImport extends ApiCommand {
  static override summary = 'Import a skill from a git URL or a zip archive';
  static override examples = [
    'multica skill import --url https://github.com/acme/skills/tree/main/review',
    'multica skill import --file review.zip --on-conflict overwrite',
  ];
  static override flags = {
    url: Flags.string({
      helpValue: 'URL',
      description: 'A repository, or a folder in one, that holds SKILL.md',
      exclusive: ['file'],
    }),
    file: Flags.string({ helpValue: 'PATH', description: 'A zip archive that holds SKILL.md' }),
    'on-conflict': choiceFlag(['fail', 'overwrite', 'rename', 'skip'])({
      default: 'fail',
      description: 'What to do if a skill has that name',
    }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(SkillImport);
    const { url, file, 'on-conflict': on_conflict } = flags;
    if (!url && !file) throw new UserError('Give --url or --file.');
    try {
      const result = (
        file
          ? await upload(this.api, '/api/skills/import', fileToUpload(file, true), { on_conflict })
          : await this.api.post('/api/skills/import', { body: { url, on_conflict } })
      ) as Result;
      this.print(
        result,
        ({ status, skill, existing_skill }) => `Skill ${oneLine((skill ?? existing_skill)?.name ?? '')} was ${status}.`,
      );
    } catch (error) {
      if (!(error instanceof ApiError && error.body.existing_skill)) throw error;
      // Scripts read the existing skill from stdout.
      this.print(error.body, () => '');
      throw new UserError(error.message);
    }
  }
}
