import { idOf } from '../../../api/directory.js';
import { ApiCommand } from '../../../command/api-command.js';
import { agentArg, outputFlag } from '../../../command/flags.js';
import { agentSkillTable } from '../../../views/skills.js';

export default class AgentSkillsList extends ApiCommand {
  static override summary = "List an agent's skills";
  static override examples = ['multica agent skills list Ada'];
  static override args = { agent: agentArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(AgentSkillsList);
    const id = await idOf(this.api, 'agent', args.agent);
    this.print(await this.api.get('/api/agents/{id}/skills', { path: { id } }), agentSkillTable);
  }
}
