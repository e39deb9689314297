import { idOf } from '../../../api/directory.js';
import { ApiCommand } from '../../../command/api-command.js';
import { agentArg, outputFlag } from '../../../command/flags.js';
import { skillIdsFlag, skillIdsFrom } from '../../../command/skill-fields.js';
import { agentSkillTable } from '../../../views/skills.js';

export default class AgentSkillsSet extends ApiCommand {
  static override summary = "Replace an agent's skills";
  static override examples = [
    'multica agent skills set Ada --skill-ids review,release',
    'multica agent skills set Ada --skill-ids ""',
  ];
  static override args = { agent: agentArg };
  static override flags = { 'skill-ids': skillIdsFlag, output: outputFlag('json') };

  async run(): Promise<void> {
    const { args, flags } = this.read(AgentSkillsSet);
    const [id, body] = await Promise.all([
      idOf(this.api, 'agent', args.agent),
      skillIdsFrom(this.api, flags['skill-ids']),
    ]);
    this.print(await this.api.put('/api/agents/{id}/skills', { path: { id }, body }), agentSkillTable);
  }
}
