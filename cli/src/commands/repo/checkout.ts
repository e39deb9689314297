import { Args, Flags } from '@oclif/core';
import { send } from '../../api/http.js';
import { BaseCommand } from '../../command/base-command.js';
import type { CheckoutAnswer } from '../../daemon/repos/serve-checkout.js';
import { UserError } from '../../errors.js';

// A first clone may take the daemon ten minutes, and may wait for another.
const TIMEOUT_MS = 30 * 60_000;

export default class RepoCheckout extends BaseCommand {
  static override summary = "Inside a run, check out one of the workspace's repositories and print its path";
  static override examples = ['multica repo checkout https://github.com/acme/shop --ref release'];
  static override args = {
    url: Args.string({ required: true, description: 'As the workspace or the project lists it' }),
  };
  static override flags = { ref: Flags.string({ description: 'The branch, tag or commit to start from' }) };

  async run(): Promise<void> {
    const { args, flags } = this.read(RepoCheckout);
    const { MULTICA_DAEMON_PORT: port, MULTICA_TOKEN: token } = process.env;
    if (!port || !token) throw new UserError("`multica repo checkout` works only inside an agent's run.");
    const body = JSON.stringify({ url: args.url, ref: flags.ref });
    const { status, text } = await send({
      method: 'POST',
      url: new URL(`http://127.0.0.1:${Number(port)}/repo/checkout`),
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        'content-length': Buffer.byteLength(body),
      },
      body,
      timeoutMs: TIMEOUT_MS,
    });
    if (status !== 200) throw new UserError(text.trim());
    const { path, notes } = JSON.parse(text) as CheckoutAnswer;
    notes.forEach((note) => this.say(note));
    this.printLine(path);
  }
}
