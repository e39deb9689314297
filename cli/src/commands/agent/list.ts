import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { agentTable } from '../../views/agents.js';

export default class AgentList extends ApiCommand {
  static override summary = 'List the agents that you can see';
  static override examples = ['multica agent list'];
  static override flags = { 'include-archived': Flags.boolean(), output: outputFlag('table') };

  async run(): Promise<void> {
    const { flags } = this.read(AgentList);
    this.print(
      await this.api.get('/api/agents', { query: { include_archived: flags['include-archived'] } }),
      agentTable,
    );
  }
}
