import { Flags } from '@oclif/core';
import { runtimeIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, runtimeArg } from '../../command/flags.js';
import { table } from '../../views/table.js';

export default class RuntimeUsage extends ApiCommand {
  static override summary = "Show a runtime's tokens by day and model";
  static override examples = ['multica runtime usage <id> --days 7'];
  static override args = { runtime: runtimeArg };
  static override flags = { days: Flags.integer({ default: 90, min: 1, max: 365 }), output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(RuntimeUsage);
    const id = await runtimeIdOf(this.api, args.runtime);
    this.print(await this.api.get('/api/runtimes/{id}/usage', { path: { id }, query: { days: flags.days } }), (rows) =>
      table(rows, {
        DATE: (row) => row.date,
        PROVIDER: (row) => row.provider,
        MODEL: (row) => row.model,
        INPUT_TOKENS: (row) => row.input_tokens,
        OUTPUT_TOKENS: (row) => row.output_tokens,
      }),
    );
  }
}
