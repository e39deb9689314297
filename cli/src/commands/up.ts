import { Flags } from '@oclif/core';
import { BaseCommand } from '../command/base-command.js';
import { dataDirFlag } from '../command/flags.js';
import { untilStopped } from '../command/until-stopped.js';
import { refuseInTask } from '../config/task-context.js';
import { daemonSettings, noSandboxFlag } from '../daemon/settings.js';
import { installation, loadDaemon, loadOperator } from '../installation.js';
import { welcome } from '../views/welcome.js';

export default class Up extends BaseCommand {
  static override summary = 'Run everything on this machine: Postgres, the server and a daemon';
  static override description =
    'It signs this CLI in, and uses DATABASE_URL instead of its own Postgres if that is set. Ctrl-C stops it all.';
  static override examples = ['multica up', 'multica up --port 9000 --data-dir ./data'];
  static override flags = {
    port: Flags.integer({ description: 'By default PORT, or 8080' }),
    'data-dir': dataDirFlag,
    'no-daemon': Flags.boolean({ description: 'Run no agents here' }),
    'no-sandbox': noSandboxFlag,
  };

  async run(): Promise<void> {
    refuseInTask('up');
    const { flags } = this.read(Up);
    const stopped = untilStopped();
    const say = (line: string): void => this.say(line);
    const { startLocalServer } = await loadOperator();
    const server = await startLocalServer({ port: flags.port, dataDir: flags['data-dir'], profile: this.profile, say });
    try {
      const settings = daemonSettings(flags, server.profile, installation.root);
      const daemon = flags['no-daemon']
        ? undefined
        : await (await loadDaemon()).startDaemon(server.connection, { ...settings, launchedBy: 'up' }, say);
      this.printLine(welcome(server));
      await stopped;
      this.say('Stopping.');
      await daemon?.stop();
    } finally {
      await server.stop();
    }
    process.exit();
  }
}
