import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import which from 'which';
import { claude } from './claude.js';
import type { Provider, Tool } from './provider.js';

const PROVIDERS = [claude];

/** The agent CLIs on this machine, and for each that is missing, broken or signed out, one sentence on what to do. */
export async function discoverTools(): Promise<{ tools: Tool[]; advice: string[] }> {
  const findings = await Promise.all(PROVIDERS.map(discover));
  return { tools: findings.flatMap(({ tool }) => tool ?? []), advice: findings.flatMap(({ advice }) => advice ?? []) };
}

async function discover(provider: Provider): Promise<{ tool?: Tool; advice?: string | undefined }> {
  const { name, title, installCommand } = provider;
  const variable = `MULTICA_${name.toUpperCase()}_PATH`;
  const path = [process.env.PATH, join(homedir(), '.local', 'bin')].join(delimiter);
  const found = await which(process.env[variable] || name, { path, nothrow: true });
  if (!found)
    return {
      advice: `${title} was not found: install it with \`${installCommand}\`, or set ${variable} to where it is.`,
    };

  const executable = realpathSync(found);
  const { stdout, failed } = await execa(executable, ['--version'], {
    reject: false,
    stdin: 'ignore',
    timeout: 30_000,
  });
  if (failed) return { advice: `${title} at ${found} does not start: install it again with \`${installCommand}\`.` };
  const version = /\d+\.\d+\S*/.exec(stdout)?.[0] ?? '';
  return { tool: { provider, executable, version }, advice: await provider.signInAdvice(executable) };
}
