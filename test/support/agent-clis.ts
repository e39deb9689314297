// The real agent CLIs, and how each is pointed at the scripted model with no account and no internet.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Machine } from './machine.js';
import { ROOT } from './scratch.js';

const isMusl = process.platform === 'linux' && !process.report.getReport()['header'].glibcVersionRuntime;
const platform = `${process.platform}-${process.arch}${isMusl ? '-musl' : ''}`;
const installed = (path: string) => join(ROOT, 'node_modules', path);

/** A folder in which Kimi, Qwen and Copilot are installed. They are too large, or need too new a Node, for every run. */
export const MORE_CLIS = process.env.TEST_MORE_CLIS;
const extra = (command: string) => join(MORE_CLIS ?? '', 'node_modules/.bin', command);

export const claudeBinary = () => installed(`@anthropic-ai/claude-code-${platform}/claude`);

const CLIS = {
  codex: (url: string) => ({
    program: installed('@openai/codex/bin/codex.js'),
    env: { SCRIPTED_API_KEY: 'scripted' },
    files: {
      '.codex/config.toml': `model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
features.plugins = false
model_providers.scripted = { name = "scripted", base_url = "${url}/v1", wire_api = "responses", env_key = "SCRIPTED_API_KEY", stream_max_retries = 0 }
`,
    },
  }),
  gemini: (url: string) => ({
    program: installed('@google/gemini-cli/bundle/gemini.js'),
    // With no model named, its router adds requests of its own.
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'scripted', MULTICA_GEMINI_MODEL: 'gemini-2.5-pro' },
    files: {
      '.gemini/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      }),
    },
  }),
  opencode: (url: string) => ({
    program: installed(`opencode-${platform}/bin/opencode`),
    env: {
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      npm_config_offline: 'true',
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        model: 'scripted/m1',
        share: 'disabled',
        enabled_providers: ['scripted'],
        provider: {
          scripted: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${url}/v1`, apiKey: 'scripted' },
            models: { m1: {}, m2: { variants: { high: { reasoningEffort: 'high' } } } },
          },
        },
      }),
    },
  }),
  qwen: (url: string) => ({
    program: extra('qwen'),
    env: { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: 'scripted', OPENAI_MODEL: 'm1' },
    files: {
      '.qwen/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'openai' } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false },
        memory: { enableManagedAutoMemory: false },
        ui: { enableFollowupSuggestions: false },
      }),
    },
  }),
  kimi: (url: string) => ({
    program: extra('kimi'),
    env: {
      KIMI_MODEL_BASE_URL: `${url}/v1`,
      KIMI_MODEL_API_KEY: 'scripted',
      KIMI_MODEL_NAME: 'm1',
      KIMI_MODEL_PROVIDER_TYPE: 'openai',
      KIMI_DISABLE_TELEMETRY: '1',
      KIMI_CODE_NO_AUTO_UPDATE: '1',
      KIMI_CODE_MODEL_CATALOG_REFRESH_ON_START: '0',
    },
  }),
  copilot: (url: string) => ({
    program: extra('copilot'),
    env: {
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: 'scripted',
      COPILOT_MODEL: 'm1',
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
    },
  }),
};

/** Every machine has Claude Code already. */
export function installCli(machine: Machine, name: string, modelUrl: string) {
  if (name === 'claude') return;
  const { program, env, files = {} } = CLIS[name](modelUrl);
  symlinkSync(program, join(machine.bin, name));
  Object.assign(machine.env, env, MORE_CLIS && { MULTICA_SANDBOX_READ: MORE_CLIS });
  for (const [path, text] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(machine.home, path)), { recursive: true });
    writeFileSync(join(machine.home, path), text);
  }
}
