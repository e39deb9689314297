import { Flags } from '@oclif/core';
import { ApiError } from '../../api/api-error.js';
import { runtimeIdOf } from '../../api/lookups.js';
import type { Agent } from '../../api/types.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, runtimeArg } from '../../command/flags.js';

export default class RuntimeDelete extends ApiCommand {
  static override summary = 'Delete a runtime and cancel its runs';
  static override examples = ['multica runtime delete <id> --cascade'];
  static override args = { runtime: runtimeArg };
  static override flags = {
    cascade: Flags.boolean({ description: 'Go ahead even if agents use it, leaving them without a runtime' }),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(RuntimeDelete);
    const path = { id: await runtimeIdOf(this.api, args.runtime) };
    const result = await this.api.delete('/api/runtimes/{id}', { path }).catch((error: unknown) => {
      if (!flags.cascade || !(error instanceof ApiError && error.body.code === 'runtime_has_active_agents'))
        throw error;
      const body = { expected_active_agent_ids: (error.body.active_agents as Agent[]).map(({ id }) => id) };
      return this.api.post('/api/runtimes/{id}/unbind-agents-and-delete', { path, body });
    });
    this.print({ ...result, id: path.id, deleted: true }, () => `Deleted runtime ${path.id}.`);
  }
}
