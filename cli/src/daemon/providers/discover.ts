import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import { execa } from 'execa';
import which from 'which';
import { ACP_CLIS } from './acp-clis.js';
import { acpProvider } from './acp.js';
import { claude } from './claude.js';
import { codex } from './codex.js';
import type { Provider, AgentCli } from './provider.js';

export const PROVIDERS = [claude, codex, ...ACP_CLIS.map(acpProvider)];

export const NO_CLI_ADVICE = `No agent CLI was found: install one, such as Claude Code with \`${claude.installCommand}\`. \`multica doctor\` lists them all.`;

export interface Finding {
  provider: Provider;
  cli?: AgentCli;
  /** If it is broken or signed out, or is not where the user said, one sentence on what to do. */
  advice?: string | undefined;
}

/** Such as `MULTICA_CLAUDE_PATH`. */
export const variableOf = ({ name }: Provider, setting: 'PATH' | 'MODEL' | 'ARGS'): string =>
  `MULTICA_${name.toUpperCase()}_${setting}`;

export const discoverClis = (): Promise<Finding[]> => Promise.all(PROVIDERS.map(discover));

export async function findExecutable(command: string): Promise<string | undefined> {
  const path = [process.env.PATH, join(homedir(), '.local', 'bin')].join(delimiter);
  const found = await which(command, { path, nothrow: true });
  // The name is kept: version managers' shims go by it, and an update replaces whatever it links to.
  return found ? join(realpathSync(dirname(found)), basename(found)) : undefined;
}

async function discover(provider: Provider): Promise<Finding> {
  const { command, title, installCommand } = provider;
  const variable = variableOf(provider, 'PATH');
  const executable = await findExecutable(process.env[variable] || command);
  if (!executable) {
    const advice = `${title} was not found: install it with \`${installCommand}\`, or set ${variable} to where it is.`;
    return { provider, advice: process.env[variable] ? advice : undefined };
  }

  const { stdout, failed } = await execa(executable, ['--version'], {
    reject: false,
    stdin: 'ignore',
    timeout: 30_000,
  });
  if (failed)
    return {
      provider,
      advice: `${title} at ${executable} does not start: install it again with \`${installCommand}\`.`,
    };
  const version = /\d+\.\d+(\S*\w)?/.exec(stdout)?.[0] ?? '';
  return { provider, cli: { provider, executable, version }, advice: await provider.signInAdvice?.(executable) };
}
