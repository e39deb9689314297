import { agentSkillPath } from '../../../api/lookups.js';
import { ApiCommand } from '../../../command/api-command.js';
import { agentArg, outputFlag, skillArg } from '../../../command/flags.js';
import { agentSkillTable } from '../../../views/skills.js';

export default class AgentSkillsRemove extends ApiCommand {
  static override summary = 'Take a skill from an agent';
  static override examples = ['multica agent skills remove Ada review'];
  static override args = { agent: agentArg, skill: skillArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const { args } = this.read(AgentSkillsRemove);
    const path = await agentSkillPath(this.api, args);
    this.print(await this.api.delete('/api/agents/{id}/skills/{skillId}', { path }), agentSkillTable);
  }
}
