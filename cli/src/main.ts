import { join } from 'node:path';
import { Config, Help, settings, type Command } from '@oclif/core';
import { splitCommand } from './command/argv.js';
import { EXIT, messageOf, UserError } from './errors.js';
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
  const { id, rest, wantsHelp } = splitCommand(argv, COMMAND_IDS);
  const isCommand = COMMAND_IDS.includes(id);
  for (const needed of isCommand ? [id] : COMMAND_IDS) {
    const loaded = (await import(`./commands/${needed.replaceAll(':', '/')}.ts`)) as { default: Command.Class };
    COMMANDS[needed] = loaded.default;
  }
  const config = await loadConfig();
  if (isCommand && !wantsHelp) await config.runCommand(id, rest);
  else await new Help(config, { stripAnsi: true }).showHelp(id ? id.split(':') : []);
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
