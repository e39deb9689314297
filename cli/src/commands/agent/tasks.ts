import { idOf } from '../../api/directory.js';
import { ApiCommand } from '../../command/api-command.js';
import { agentArg, outputFlag } from '../../command/flags.js';
import { table } from '../../views/table.js';

export default class AgentTasks extends ApiCommand {
  static override summary = "List an agent's runs, newest first";
  static override examples = ['multica agent tasks Ada'];
  static override args = { agent: agentArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const id = await idOf(this.api, 'agent', this.read(AgentTasks).args.agent);
    this.print(await this.api.get('/api/agents/{id}/tasks', { path: { id } }), (tasks) =>
      table(tasks, {
        ID: (task) => task.id,
        ISSUE_ID: (task) => task.issue_id,
        STATUS: (task) => task.status,
        CREATED_AT: (task) => task.created_at,
      }),
    );
  }
}
