import { parseArgs } from 'node:util';
import type { Command, Interfaces } from '@oclif/core';
import { messageOf, UserError } from '../errors.js';

const GLOBAL_OPTIONS = ['--server-url', '--workspace-id', '--profile'];

export interface Invocation {
  /** A command or a group, with colons. Empty for the top level. */
  id: string;
  rest: string[];
  wantsHelp: boolean;
}

/** Separates the command's words from everything else. Global flags may come before or between them. */
export function splitCommand(argv: string[], commandIds: string[]): Invocation {
  const [first] = argv;
  if (first === '--version' || first === '-v') return { id: 'version', rest: [], wantsHelp: false };
  const words: string[] = [];
  const rest: string[] = [];
  const remaining = first === 'help' ? argv.slice(1) : [...argv];

  while (remaining.length > 0 && !commandIds.includes(words.join(':'))) {
    const next = remaining.shift()!;
    if (GLOBAL_OPTIONS.includes(next)) rest.push(next, ...remaining.splice(0, 1));
    else if (next.startsWith('-')) rest.push(next);
    else if (commandIds.some((id) => `${id}:`.startsWith(`${[...words, next].join(':')}:`))) words.push(next);
    else
      throw new UserError(
        `There is no command "${['multica', ...words, next].join(' ')}". See \`${['multica', ...words].join(' ')} --help\`.`,
      );
  }
  return { id: words.join(':'), rest: [...rest, ...remaining], wantsHelp: first === 'help' };
}

export interface Input {
  flags: Record<string, unknown>;
  args: Record<string, string | undefined>;
  wantsHelp: boolean;
}

/**
 * Reads a command's oclif declarations the way that scripts written for the original expect, which oclif's own
 * parser does not: a value may be empty or start with a dash, `--flag=false` works, and the last repeat wins.
 */
export async function readInput(command: Command.Class, argv: string[]): Promise<Input> {
  const declared = { ...command.baseFlags, ...command.flags };
  const options = Object.fromEntries(
    Object.entries(declared).map(([name, { type, char }]) => [
      name,
      { type: type === 'boolean' ? ('boolean' as const) : ('string' as const), ...(char && { short: char }) },
    ]),
  );
  const { tokens, positionals } = parseArgs({ args: argv, options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  if (given.some(({ name }) => name === 'help' || name === 'h')) return { flags: {}, args: {}, wantsHelp: true };

  const usage = (problem: string): UserError =>
    new UserError(`${problem} See \`multica ${command.id.replaceAll(':', ' ')} --help\`.`);
  const flags: Record<string, unknown> = {};
  for (const { name, rawName, value } of given) {
    const flag = Object.hasOwn(declared, name) ? declared[name] : undefined;
    if (!flag) throw usage(`There is no flag ${rawName}.`);
    if (flag.type === 'boolean') flags[name] = readSwitch(rawName, value);
    else if (value === undefined) throw usage(`${rawName} needs a value.`);
    else if (flag.multiple)
      flags[name] = [
        ...((flags[name] as string[] | undefined) ?? []),
        ...(flag.delimiter ? value.split(flag.delimiter) : [value]),
      ];
    else
      flags[name] = await convert(flag, value).catch((error: unknown) =>
        Promise.reject(usage(`${rawName}: ${messageOf(error)}.`)),
      );
  }

  for (const [name, flag] of Object.entries(declared)) {
    const rival = name in flags && flag.exclusive?.find((other) => other in flags);
    if (rival) throw usage(`--${name} and --${rival} cannot be combined.`);
    const companion = name in flags && flag.dependsOn?.find((other) => !(other in flags));
    if (companion) throw usage(`--${name} needs --${companion}.`);
    if (flag.required && !flags[name]) throw usage(`--${name} is required.`);
  }
  for (const [name, flag] of Object.entries(declared)) flags[name] ??= flag.default;

  const names = Object.keys(command.args);
  const missing = names.find((name, i) => command.args[name]?.required && !positionals[i]);
  if (missing) throw usage(`The ${missing} is missing.`);
  if (positionals.length > names.length) throw usage(`"${positionals[names.length]}" is one argument too many.`);
  return { flags, args: Object.fromEntries(names.map((name, i) => [name, positionals[i]])), wantsHelp: false };
}

function readSwitch(flag: string, value = 'true'): boolean {
  if (/^(true|t|1)$/i.test(value)) return true;
  if (/^(false|f|0)$/i.test(value)) return false;
  throw new UserError(`${flag} takes true or false, not "${value}".`);
}

const convert = (flag: Interfaces.OptionFlag<unknown>, value: string): Promise<unknown> =>
  (flag.parse as (value: string, context: object, flag: object) => Promise<unknown>)(value, {}, flag);
