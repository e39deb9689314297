import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { skillTable } from '../../views/skills.js';

export default class SkillList extends ApiCommand {
  static override summary = "List the workspace's skills";
  static override examples = ['multica skill list'];
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    this.print(await this.api.get('/api/skills'), skillTable);
  }
}
