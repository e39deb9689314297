import { idOf } from '../../../api/directory.js';
import { ApiCommand } from '../../../command/api-command.js';
import { agentArg, outputFlag } from '../../../command/flags.js';
import { skillIdsFlag, skillIdsFrom } from '../../../command/skill-fields.js';
import { agentSkillTable } from '../../../views/skills.js';

export default class AgentSkillsAdd extends ApiCommand {
  static override summary = 'Give an agent more skills';
  static override examples = ['multica agent skills add Ada --skill-ids review'];
  static override args = { agent: agentArg };
  static override flags = { 'skill-ids': skillIdsFlag, output: outputFlag('json') };

  async run(): Promise<void> {
    const { args, flags } = this.read(AgentSkillsAdd);
    const [id, body] = await Promise.all([
      idOf(this.api, 'agent', args.agent),
      skillIdsFrom(this.api, flags['skill-ids']),
    ]);
    this.print(await this.api.post('/api/agents/{id}/skills/add', { path: { id }, body }), agentSkillTable);
  }
}
