import { BaseCommand } from '../../command/base-command.js';
import { untilStopped } from '../../command/until-stopped.js';
import { loadOperator } from '../../installation.js';

export default class ServerStart extends BaseCommand {
  static override summary = 'Run the server alone, in the foreground';
  static override description =
    'It migrates the database first. It reads DATABASE_URL, MULTICA_SECRET_KEY, PORT, HOST, MULTICA_PUBLIC_URL, MULTICA_DATA_DIR and MULTICA_LOG_LEVEL.';
  static override examples = ['DATABASE_URL=postgres://... MULTICA_SECRET_KEY=... multica server start'];

  async run(): Promise<void> {
    const stopped = untilStopped();
    const { Config, startServer } = await loadOperator();
    const server = await startServer(new Config(process.env));
    await stopped;
    await server.stop();
    // pg-listen goes on reconnecting if it is closed during an outage.
    process.exit();
  }
}
