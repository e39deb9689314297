import { Flags } from '@oclif/core';
import { idOf } from '../../api/directory.js';
import { ApiCommand } from '../../command/api-command.js';
import { agentArg, outputFlag } from '../../command/flags.js';
import { table } from '../../views/table.js';

export default class AgentTasks extends ApiCommand {
  static override summary = "List an agent's runs, newest first";
  static override examples = ['multica agent tasks Ada'];
  static override args = { agent: agentArg };
  static override flags = {
    limit: Flags.integer({ min: 1, default: 100, description: 'How many of the newest' }),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(AgentTasks);
    const id = await idOf(this.api, 'agent', args.agent);
    const found = await this.api.get('/api/agents/{id}/tasks', { path: { id }, query: { limit: flags.limit + 1 } });
    this.print(found.slice(0, flags.limit), (tasks) =>
      table(tasks, {
        ID: (task) => task.id,
        ISSUE_ID: (task) => task.issue_id,
        STATUS: (task) => task.status,
        CREATED_AT: (task) => task.created_at,
      }),
    );
    if (found.length > flags.limit) this.say('There are more. Raise --limit to see them.');
  }
}
