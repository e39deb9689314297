import { Command, Flags, Help, type Interfaces } from '@oclif/core';
import { Profile } from '../config/profile.js';
import { readInput, type Input } from './argv.js';

type FlagsOf<T extends typeof BaseCommand> = Interfaces.InferredFlags<T['baseFlags'] & T['flags']>;

interface InputOf<T extends typeof BaseCommand> {
  args: Interfaces.InferredArgs<T['args']>;
  flags: FlagsOf<T>;
  positionals: string[];
}

/** Data goes to stdout and everything else to stderr, since agents and scripts parse what is printed. */
export abstract class BaseCommand extends Command {
  static override baseFlags = {
    'server-url': Flags.string({ helpGroup: 'GLOBAL', helpValue: 'URL', description: 'The server to use' }),
    'workspace-id': Flags.string({ helpGroup: 'GLOBAL', helpValue: 'ID', description: 'The workspace to act in' }),
    profile: Flags.string({ helpGroup: 'GLOBAL', helpValue: 'NAME', description: 'A separate set of settings' }),
    debug: Flags.boolean({ helpGroup: 'GLOBAL', description: 'Show the details of errors' }),
  };

  protected globals!: FlagsOf<typeof BaseCommand> & { output?: string };
  private input!: Input;

  protected override async init(): Promise<void> {
    this.input = await readInput(this.ctor, this.argv);
    this.globals = this.input.flags as typeof this.globals;
    this.parsed = true;
    if (this.input.wantsHelp) this.run = () => new Help(this.config, { stripAnsi: true }).showHelp([this.ctor.id]);
  }

  /** The command's arguments and flags, typed by its declarations. */
  protected read<T extends typeof BaseCommand>(_command: T): InputOf<T> {
    return this.input as unknown as InputOf<T>;
  }

  protected get profile(): Profile {
    return new Profile(this.globals.profile);
  }

  /** Prints `value` as JSON if that was asked for, and otherwise whatever `asText` makes of it. */
  protected print<T>(value: T, asText: (value: T) => string): void {
    this.printLine(this.globals.output === 'json' ? JSON.stringify(value, null, 2) : asText(value));
  }

  /** Prints `value` only if JSON was asked for, and says on stderr what was done. */
  protected confirm(value: unknown, done: string): void {
    this.say(done);
    this.print(value, () => '');
  }

  protected printLine(text: string): void {
    if (text) process.stdout.write(`${text}\n`);
  }

  protected say(text: string): void {
    process.stderr.write(`${text}\n`);
  }
}
