import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';

export default class TokenCreate extends ApiCommand {
  static override summary = 'Create a personal token, and print it this once';
  static override examples = ['multica token create --name ci --expires-in-days 30'];
  static override flags = {
    name: Flags.string({ required: true, description: 'What it is for' }),
    'expires-in-days': Flags.integer({ min: 1, description: 'By default it never expires' }),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(TokenCreate);
    const body = { name: flags.name, expires_in_days: flags['expires-in-days'] };
    this.print(await this.api.post('/api/tokens', { body }), ({ token }) => token);
  }
}
