import { parseArgs } from 'node:util';
import type { Command, Interfaces } from '@oclif/core';
import { messageOf, UserError } from '../errors.js';
import { spelled } from './command-words.js';
import { didYouMean } from './suggestion.js';

export interface Input {
  flags: Record<string, unknown>;
  args: Record<string, string | undefined>;
  /** Every argument, for a command that takes any number. */
  positionals: string[];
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
  if (given.some(({ name }) => name === 'help' || name === 'h'))
    return { flags: {}, args: {}, positionals, wantsHelp: true };

  const usage = (problem: string): UserError => new UserError(`${problem} See \`${spelled(command.id)} --help\`.`);
  const flags: Record<string, unknown> = {};
  for (const { name, rawName, value } of given) {
    const flag = Object.hasOwn(declared, name) ? declared[name] : undefined;
    if (!flag)
      throw usage(`There is no flag ${rawName}.${didYouMean(name, Object.keys(declared), (near) => `--${near}`)}`);
    if (flag.type === 'boolean') flags[name] = readSwitch(rawName, value);
    else if (value === undefined) throw usage(`${rawName} needs a value.`);
    else if (flag.multiple)
      flags[name] = [
        ...((flags[name] as string[] | undefined) ?? []),
        ...(flag.delimiter
          ? value
              .split(flag.delimiter)
              .map((item) => item.trim())
              .filter(Boolean)
          : [value]),
      ];
    else
      flags[name] = await convert(flag, value).catch((error: unknown) =>
        Promise.reject(usage(`${rawName}: ${messageOf(error).replace(/\.?$/, '.')}`)),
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
  if (command.strict && positionals.length > names.length)
    throw usage(`"${positionals[names.length]}" is one argument too many.`);
  return {
    flags,
    args: Object.fromEntries(names.map((name, i) => [name, positionals[i]])),
    positionals,
    wantsHelp: false,
  };
}

export function readSwitch(flag: string, value = 'true'): boolean {
  if (/^(true|t|1)$/i.test(value)) return true;
  if (/^(false|f|0)$/i.test(value)) return false;
  throw new UserError(`${flag} takes true or false, not "${value}".`);
}

const convert = (flag: Interfaces.OptionFlag<unknown>, value: string): Promise<unknown> =>
  (flag.parse as (value: string, context: object, flag: object) => Promise<unknown>)(value, {}, flag);
