import { join } from 'node:path';
import type { AcpCli } from './acp-connection.js';
import { writeConfigFile } from './config-file.js';
import { geminiSettings } from './gemini-settings.js';
import { mcpServersOf } from './mcp.js';
import { readOpenCodeUsage } from './opencode-usage.js';
import { UNLOADED_SKILLS, type Provider } from './provider.js';

const USUAL = { briefFile: 'AGENTS.md', skillsFolder: '.agents/skills' };

/** For a CLI that keeps everything in one folder of the home. */
const keptIn =
  (folder: string, readOnly: string[] = [], sessions: string[] = []): Provider['state'] =>
  (home) => ({
    folders: [join(home, folder)],
    readOnly: readOnly.map((name) => join(home, folder, name)),
    sessions: sessions.map((name) => join(home, folder, name)),
  });

/** To support another CLI that speaks the Agent Client Protocol, add its row. */
export const ACP_CLIS: AcpCli[] = [
  {
    ...USUAL,
    name: 'gemini',
    command: 'gemini',
    title: 'Gemini CLI',
    installCommand: 'npm install -g @google/gemini-cli',
    // In a folder that it does not trust, it silently drops the brief, the skills and the MCP servers.
    args: ['--acp', '--skip-trust'],
    variables: { GEMINI_CLI_TRUST_WORKSPACE: 'true' },
    briefFile: 'GEMINI.md',
    // It would load `.agents/skills`, but lists them in a new order at each start, which costs a session its cache.
    skillsFolder: UNLOADED_SKILLS,
    modelFlag: '--model',
    settingsFiles: geminiSettings,
    countsThoughtsApart: true,
    state: keptIn('.gemini', ['settings.json', 'GEMINI.md', 'commands', 'extensions', 'skills'], ['tmp', 'history']),
  },
  {
    ...USUAL,
    name: 'opencode',
    command: 'opencode',
    title: 'OpenCode',
    installCommand: 'npm install -g opencode-ai',
    args: ['acp'],
    skillsFolder: '.opencode/skills',
    readUsage: readOpenCodeUsage,
    state(home, env) {
      const data = join(env.XDG_DATA_HOME || join(home, '.local/share'), 'opencode');
      const config = join(env.XDG_CONFIG_HOME || join(home, '.config'), 'opencode');
      return {
        folders: [join(env.XDG_STATE_HOME || join(home, '.local/state'), 'opencode')],
        files: [join(data, 'auth.json')],
        // It does not start if this is missing and it cannot write it.
        readOnly: [join(config, '.gitignore')],
        sessions: [data],
      };
    },
  },
  {
    ...USUAL,
    name: 'kimi',
    command: 'kimi',
    title: 'Kimi Code',
    installCommand: 'npm install -g @moonshot-ai/kimi-code',
    args: ['acp'],
    keepsFirstBrief: true,
    state: keptIn('.kimi-code', ['config.toml', 'mcp.json', 'skills'], ['sessions']),
  },
  {
    ...USUAL,
    name: 'qwen',
    command: 'qwen',
    title: 'Qwen Code',
    installCommand: 'npm install -g @qwen-code/qwen-code',
    args: ['--acp', '--yolo'],
    modelFlag: '--model',
    state: keptIn('.qwen', ['settings.json', 'QWEN.md', 'commands', 'skills'], ['projects', 'tmp']),
  },
  {
    ...USUAL,
    name: 'copilot',
    command: 'copilot',
    title: 'Copilot CLI',
    installCommand: 'npm install -g @github/copilot',
    args: ['--acp'],
    modelFlag: '--model',
    effortFlag: '--reasoning-effort',
    mcpArgs({ agent, configDir }) {
      const servers = mcpServersOf(agent).map(([name, server]) => [name, { tools: ['*'], ...server }] as const);
      const config = { mcpServers: Object.fromEntries(servers) };
      return servers.length > 0 ? [`--additional-mcp-config=@${writeConfigFile(configDir, config)}`] : [];
    },
    errorReply: /^Error: /,
    state: keptIn('.copilot', ['agents', 'hooks', 'installed-plugins', 'skills'], ['session-state']),
  },
  {
    ...USUAL,
    name: 'cursor',
    command: 'cursor-agent',
    title: 'Cursor',
    installCommand: 'curl https://cursor.com/install -fsS | bash',
    args: ['acp'],
    skillsFolder: '.cursor/skills',
    authMethod: 'cursor_login',
    state: keptIn('.cursor', ['extensions', 'rules', 'skills']),
  },
  {
    ...USUAL,
    name: 'kiro',
    command: 'kiro-cli',
    title: 'Kiro',
    installCommand: 'curl -fsSL https://cli.kiro.dev/install | bash',
    args: ['acp', '--trust-all-tools'],
    skillsFolder: '.kiro/skills',
    state: (home) => ({ folders: [join(home, '.kiro'), join(home, '.local/share/kiro-cli')] }),
  },
];

/** For a runtime profile that names a CLI with no row. Its arguments come from the profile. */
export const OTHER_ACP_CLI: AcpCli = {
  ...USUAL,
  name: 'acp',
  command: '',
  title: 'The agent CLI',
  installCommand: '',
  args: [],
  skillsFolder: UNLOADED_SKILLS,
  state: () => ({}),
};
