import { Api } from '../api/api.js';
import { Directory } from '../api/directory.js';
import { connectionFor, type Connection } from '../config/connection.js';
import { BaseCommand } from './base-command.js';

/** A command that talks to the server, as the signed-in person or as the task that it runs in. */
export abstract class ApiCommand extends BaseCommand {
  private resolved?: Connection;

  protected get connection(): Connection {
    return (this.resolved ??= connectionFor(this.globals, this.profile));
  }

  protected get api(): Api {
    return new Api(this.connection);
  }

  /** Like `print`, for tables that show names. They are fetched only if the table is wanted. */
  protected async printWithNames(value: unknown, asText: (directory: Directory) => string): Promise<void> {
    const text = this.globals.output === 'json' ? '' : asText(await Directory.load(this.api));
    this.print(value, () => text);
  }
}
