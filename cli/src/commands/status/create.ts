import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { choiceFlag, outputFlag } from '../../command/flags.js';
import { statusTable } from '../../views/statuses.js';

const CATEGORIES = ['backlog', 'todo', 'in_progress', 'in_review', 'blocked', 'done', 'cancelled'] as const;

export default class StatusCreate extends ApiCommand {
  static override summary = 'Define a status that behaves as one of the built-in ones';
  static override examples = ['multica status create --name "In QA" --category in_review'];
  static override flags = {
    name: Flags.string({ required: true }),
    category: choiceFlag(CATEGORIES)({ required: true, description: 'What it behaves as' }),
    key: Flags.string({ description: 'What commands call it; by default made from the name' }),
    color: Flags.string({ helpValue: 'RRGGBB' }),
    description: Flags.string({ description: 'Tells people and agents when to use it' }),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(StatusCreate);
    const { name, category, key, color, description } = flags;
    const body = { name, category, key, color, description };
    this.print(await this.api.post('/api/issue-statuses', { body }), (status) => statusTable([status]));
  }
}
