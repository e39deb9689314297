import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { ClaudeStream, SIGN_IN_ADVICE } from './claude-stream.js';
import type { Outcome, Provider, Turn } from './provider.js';

const UNATTENDED = [
  ['-p', '--output-format', 'stream-json', '--input-format', 'stream-json', '--verbose'],
  ['--permission-mode', 'bypassPermissions', '--disallowedTools', 'AskUserQuestion'],
].flat();

export const claude: Provider = {
  name: 'claude',
  title: 'Claude Code',
  installCommand: 'npm install -g @anthropic-ai/claude-code',
  briefFile: 'CLAUDE.md',

  state(home, env) {
    const folder = env.CLAUDE_CONFIG_DIR || join(home, '.claude');
    const readOnly = ['settings.json', 'CLAUDE.md', 'agents', 'commands', 'hooks', 'plugins', 'skills'].map((name) =>
      join(folder, name),
    );
    return { folders: [folder], files: [join(home, '.claude.json')], readOnly };
  },

  async signInAdvice(executable) {
    const { stdout } = await execa(executable, ['auth', 'status'], {
      reject: false,
      stdin: 'ignore',
      timeout: 10_000,
    });
    return /"loggedIn":\s*false/.test(stdout) ? SIGN_IN_ADVICE : undefined;
  },

  async run(turn: Turn): Promise<Outcome> {
    const child = await turn.launch(await argumentsFor(turn));
    child.stdin.end(
      `${JSON.stringify({ type: 'user', message: { role: 'user', content: [{ type: 'text', text: turn.prompt }] } })}\n`,
    );
    const stream = new ClaudeStream(turn);
    for await (const line of child.lines) stream.read(line);

    const { exitCode, signal, stderr } = await child.exited;
    const ending = signal ? `was ended by ${signal}` : `exited with code ${exitCode}`;
    return (
      stream.outcome() ?? {
        usage: [],
        reason: 'agent_error.process_failure',
        error: `Claude Code ${ending} and gave no result. ${stderr}`.trim(),
      }
    );
  },
};

async function argumentsFor({ agent, configDir }: Turn): Promise<string[]> {
  const args = [...UNATTENDED];
  const model = agent.model || process.env.MULTICA_CLAUDE_MODEL;
  if (model) args.push(`--model=${model}`);
  if (agent.thinking_level) args.push(`--effort=${agent.thinking_level}`);
  if (agent.mcp_config) {
    // In a file, because it can hold secrets and anyone on the machine can read arguments.
    const file = join(configDir, 'mcp.json');
    await writeFile(file, JSON.stringify(agent.mcp_config), { mode: 0o644 });
    args.push('--mcp-config', file, '--strict-mcp-config');
  }
  return [...args, ...(agent.custom_args ?? [])];
}
