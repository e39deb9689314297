import { Flags } from '@oclif/core';
import { Api } from '../api/api.js';
import { BaseCommand } from '../command/base-command.js';
import { serverUrlFrom } from '../config/connection.js';
import { extraHeadersFor } from '../config/extra-headers.js';
import { refuseInTask } from '../config/task-context.js';

export default class Login extends BaseCommand {
  static override summary = 'Sign in with a personal token';
  static override examples = ['multica login --server-url https://multica.example.com --token mul_...'];
  static override flags = {
    token: Flags.string({ required: true, description: "From the operator's `multica admin token`" }),
  };

  async run(): Promise<void> {
    refuseInTask('login');
    const { flags } = this.read(Login);
    const [serverUrl, token] = [serverUrlFrom(flags, this.profile.read().server_url), flags.token.trim()];
    const api = new Api({ serverUrl, token, headers: extraHeadersFor(serverUrl, this.profile.read()) });
    const [me, [workspace]] = await Promise.all([api.get('/api/me'), api.get('/api/workspaces')]);
    this.profile.update({ server_url: serverUrl, token, workspace_id: workspace?.id });
    this.say(`Signed in to ${serverUrl} as ${me.email}.`);
    if (!workspace) this.say('You are in no workspace yet. Create one with `multica workspace create`.');
  }
}
