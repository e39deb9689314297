import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { minute, table } from '../../views/table.js';

export default class TokenList extends ApiCommand {
  static override summary = 'List your personal tokens';
  static override examples = ['multica token list'];
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    this.print(await this.api.get('/api/tokens'), (tokens) =>
      table(tokens, {
        ID: (token) => token.id,
        NAME: (token) => token.name,
        PREFIX: (token) => token.token_prefix,
        EXPIRES: (token) => minute(token.expires_at) || 'never',
        'LAST USED': (token) => minute(token.last_used_at),
      }),
    );
  }
}
