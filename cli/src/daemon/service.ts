import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { UserError } from '../errors.js';
import { shellWord } from './context/quoting.js';

/** A service starts with almost no environment. Model keys are left out: they do not belong in a unit file. */
const KEPT_VARIABLES =
  /^(PATH|SHELL|LANG|NODE_EXTRA_CA_CERTS|(HTTPS?|NO|ALL)_PROXY|CODEX_HOME|CLAUDE_CONFIG_DIR|XDG_(CONFIG|DATA|STATE)_HOME|MULTICA_(?!TOKEN$|SECRET_KEY$).*)$/i;

type Variables = [name: string, value: string][];

export interface Service {
  path: string;
  text: string;
  /** What the user runs to start it, now and at every login. */
  commands: string[];
}

function serviceFor(platform: string, profile: string, command: string[], env: NodeJS.ProcessEnv): Service {
  const variables = (Object.entries(env) as Variables).filter(([name]) => KEPT_VARIABLES.test(name));
  if (platform === 'linux') {
    const name = `multica-daemon${profile && `-${profile}`}.service`;
    return {
      path: join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'systemd/user', name),
      text: systemdUnit(command, variables),
      commands: ['systemctl --user daemon-reload', `systemctl --user enable --now ${name}`, 'loginctl enable-linger'],
    };
  }
  if (platform !== 'darwin') throw new UserError('A service can be installed only on Linux and macOS.');
  const label = `multica.daemon${profile && `.${profile}`}`;
  const path = join(homedir(), 'Library/LaunchAgents', `${label}.plist`);
  return {
    path,
    text: launchAgent(label, command, variables),
    commands: [`launchctl bootstrap gui/$(id -u) ${shellWord(path)}`],
  };
}

export function installService(profile: string, command: string[]): Service {
  const service = serviceFor(process.platform, profile, command, process.env);
  mkdirSync(dirname(service.path), { recursive: true });
  writeFileSync(service.path, service.text, { mode: 0o600 });
  return service;
}

function systemdUnit(command: string[], variables: Variables): string {
  // systemd reads C escapes in quotes. It also expands `%` everywhere, and `$` in a command.
  const quote = (word: string): string => JSON.stringify(word).replaceAll('%', '%%');
  return `[Unit]
Description=Multica daemon

[Service]
ExecStart=${command.map((word) => quote(word).replaceAll('$', () => '$$')).join(' ')}
${variables.map(([name, value]) => `Environment=${quote(`${name}=${value}`)}`).join('\n')}
Restart=on-failure
RestartSec=10
# The daemon stops its agents itself, so that their tasks are retried.
KillMode=mixed

[Install]
WantedBy=default.target
`;
}

function launchAgent(label: string, command: string[], variables: Variables): string {
  const tag = (name: string, text: string): string =>
    `<${name}>${text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)}</${name}>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key>${tag('string', label)}
  <key>ProgramArguments</key><array>${command.map((word) => tag('string', word)).join('')}</array>
  <key>EnvironmentVariables</key><dict>${variables.map(([name, value]) => tag('key', name) + tag('string', value)).join('')}</dict>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
</dict>
</plist>
`;
}
