import { Flags } from '@oclif/core';
import { AdminCommand } from '../../command/admin-command.js';
import { dataDirFlag } from '../../command/flags.js';

export default class AdminToken extends AdminCommand {
  static override summary = 'Print a new personal token for a user, creating the user if needed';
  static override examples = ['multica admin token --email ada@example.com'];
  static override flags = { email: Flags.string({ required: true }), 'data-dir': dataDirFlag };

  async run(): Promise<void> {
    const { flags } = this.read(AdminToken);
    this.printLine(
      await this.withAdmin(flags['data-dir'], (admin) => admin.issueToken(flags.email, 'From the operator')),
    );
  }
}
