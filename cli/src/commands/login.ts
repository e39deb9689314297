import { Flags } from '@oclif/core';
import { Api } from '../api/api.js';
import { BaseCommand } from '../command/base-command.js';
import { ask } from '../command/prompt.js';
import { serverUrlFrom } from '../config/connection.js';
import { extraHeadersFor } from '../config/extra-headers.js';
import { refuseInTask } from '../config/task-context.js';
import { UserError } from '../errors.js';

export default class Login extends BaseCommand {
  static override summary = 'Sign in with a personal token';
  static override examples = ['multica login --server-url https://multica.example.com --token mul_...'];
  static override flags = {
    token: Flags.string({
      description: 'From `multica token create` or `multica admin token`. Without a value, it is asked for',
    }),
  };

  protected override init(): Promise<void> {
    this.argv = this.argv.map((word, i) =>
      word === '--token' && (this.argv[i + 1] ?? '-').startsWith('-') ? '--token=' : word,
    );
    return super.init();
  }

  async run(): Promise<void> {
    refuseInTask('login');
    const { flags } = this.read(Login);
    const serverUrl = serverUrlFrom(flags, this.profile.read().server_url);
    const token = flags.token?.trim() || (await ask('Personal token:', { secret: true }));
    if (!token) throw new UserError('Give a personal token, with --token or on standard input.');
    const api = new Api({ serverUrl, token, headers: extraHeadersFor(serverUrl, this.profile.read()) });
    const [me, [workspace]] = await Promise.all([api.get('/api/me'), api.get('/api/workspaces')]);
    this.profile.update({ server_url: serverUrl, token, workspace_id: workspace?.id });
    this.say(`Signed in to ${serverUrl} as ${me.email}.`);
    if (!workspace) this.say('You are in no workspace yet. Create one with `multica workspace create`.');
  }
}
