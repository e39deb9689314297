import { Flags } from '@oclif/core';
import { Api } from '../../api/api.js';
import { BaseCommand } from '../../command/base-command.js';
import { serverUrlFrom } from '../../config/connection.js';
import { extraHeadersFor, parseHeaders } from '../../config/extra-headers.js';
import { refuseInTask } from '../../config/task-context.js';
import { startInBackground, stopInBackground } from '../../daemon/background.js';

export default class SetupSelfHost extends BaseCommand {
  static override summary = 'Connect this machine to a server: sign in and start the daemon';
  static override examples = ['multica setup self-host --server-url https://multica.example.com --token mul_...'];
  static override flags = {
    token: Flags.string({ required: true, description: "From the operator's `multica admin token`" }),
    port: Flags.integer({ default: 8080, description: 'The port of a server on this machine, if no address is given' }),
    header: Flags.string({
      multiple: true,
      helpValue: '"NAME: VALUE"',
      description: 'Send this to the server with every request, for a proxy in front of it',
    }),
  };

  async run(): Promise<void> {
    refuseInTask('setup self-host');
    const { flags } = this.read(SetupSelfHost);
    const saved = this.profile.read();
    const [serverUrl, token] = [serverUrlFrom(flags, `http://127.0.0.1:${flags.port}`), flags.token.trim()];
    const http_headers = {
      ...saved.http_headers,
      ...(flags.header && { [new URL(serverUrl).origin]: parseHeaders('--header', flags.header) }),
    };
    const api = new Api({ serverUrl, token, headers: extraHeadersFor(serverUrl, { http_headers }) });
    const [me, [workspace]] = await Promise.all([api.get('/api/me'), api.get('/api/workspaces')]);

    await stopInBackground(this.profile);
    this.profile.update({ server_url: serverUrl, token, workspace_id: workspace?.id, http_headers });
    this.say(`Signed in to ${serverUrl} as ${me.email}.`);
    this.say(await startInBackground({}, this.profile));
  }
}
