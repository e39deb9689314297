import { join } from 'node:path';
import { Config, Help, settings, type Command } from '@oclif/core';
import { splitCommand } from './command/command-words.js';
import { completionsFor } from './command/completion.js';
import { EXIT, messageOf, type UserError } from './errors.js';
import { installation, VERSION, type Installation } from './installation.js';
import { TOPICS } from './topics.js';

/** Such as `issue:comment:add`. The build lists them from the files under `commands/`. */
declare const COMMAND_IDS: string[];

/** oclif's table of commands. Only the one being run is loaded, unless help needs them all. */
export const COMMANDS: Record<string, Command.Class> = {};

export async function main(argv: string[], launcher: Installation): Promise<void> {
  Object.assign(installation, launcher);
  // A reader that stops early, such as `head`, is no error.
  process.stdout.on('error', () => process.exit());
  try {
    await dispatch(argv);
  } catch (error) {
    report(error, argv.includes('--debug') || Boolean(process.env.MULTICA_DEBUG));
  }
}

async function dispatch(argv: string[]): Promise<void> {
  if (argv[0] === '__complete') return complete(argv.slice(1));
  const { id, rest, wantsHelp } = splitCommand(argv, COMMAND_IDS);
  const isCommand = COMMAND_IDS.includes(id);
  for (const needed of isCommand ? [id] : COMMAND_IDS) COMMANDS[needed] = await loadCommand(needed);
  const config = await loadConfig();
  if (isCommand && !wantsHelp) await config.runCommand(id, rest);
  else await new Help(config, { stripAnsi: true }).showHelp(id ? id.split(':') : []);
}

async function loadCommand(id: string): Promise<Command.Class> {
  return ((await import(`./commands/${id.replaceAll(':', '/')}.ts`)) as { default: Command.Class }).default;
}

/** Answers the shell's completion script. Failing tells it to offer file names instead. */
async function complete(words: string[]): Promise<void> {
  const choices = await completionsFor(words, COMMAND_IDS, loadCommand);
  if (choices.length > 0) process.stdout.write(`${choices.join('\n')}\n`);
  else process.exitCode = EXIT.failure;
}

function loadConfig(): Promise<Config> {
  settings.enableAutoTranspile = false;
  const commands = { strategy: 'explicit', target: './cli.cjs', identifier: 'COMMANDS' } as const;
  const topics = Object.fromEntries(Object.entries(TOPICS).map(([id, description]) => [id, { description }]));
  return Config.load({
    root: join(installation.root, 'build'),
    userPlugins: false,
    devPlugins: false,
    pjson: {
      name: 'multica',
      version: VERSION,
      description: 'An issue tracker where coding agents are teammates',
      oclif: { bin: 'multica', topicSeparator: ' ', commands, topics },
    },
  });
}

/** Errors are told by name, because each bundle has its own copy of the classes. */
function report(error: unknown, debug: boolean): void {
  const expected = error instanceof Error && ['UserError', 'ApiError', 'SetupError'].includes(error.name);
  const advice = expected || debug ? '' : '\nRun it again with --debug to see where this happened.';
  const text = debug && error instanceof Error ? error.stack : messageOf(error);
  const exitCode = (expected && (error as UserError).exitCode) || EXIT.failure;
  // A failed start-up can leave timers behind, so the exit is explicit.
  process.stderr.write(`${text}${advice}\n`, () => process.stdout.write('', () => process.exit(exitCode)));
}
