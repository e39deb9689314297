import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { readSwitch } from '../command/argv.js';
import { UserError } from '../errors.js';
import { parseDuration } from './duration.js';
import { Profile } from './profile.js';
import { isInTask } from './task-context.js';

type Reader = (key: string, text: string) => string | number | boolean;

const anyText: Reader = (_key, text) => text;

const duration: Reader = (key, text) => {
  parseDuration(key, text);
  return text;
};

const address: Reader = (key, text) => {
  if (/^(http|ws)s?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new UserError(`${key} must be an address such as https://multica.example.com, not "${text}".`);
};

const count: Reader = (key, text) => {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new UserError(`${key} must be a whole number, not "${text}".`);
};

/** What `config show` lists and `config set` changes, with how each value is read. */
export const SETTING_KEYS: Record<string, Reader> = {
  server_url: address,
  app_url: address,
  workspace_id: anyText,
  device_name: anyText,
  runtime_name: anyText,
  workspaces_root: (_key, text) => resolve(text.replace(/^~(?=\/|$)/, homedir)),
  max_concurrent_tasks: count,
  poll_interval: duration,
  heartbeat_interval: duration,
  agent_timeout: duration,
  codex_semantic_inactivity_timeout: duration,
  codex_handshake_timeout: duration,
  disable_auto_update: readSwitch,
  disable_auto_reload: readSwitch,
  auto_update_check_interval: duration,
};

/** Inside a task, `config` works on the task's own file and never on the user's. */
export function configurable(profile: Profile): Profile {
  if (!isInTask()) return profile;
  const directory = process.env.MULTICA_TASK_CONFIG_ROOT;
  if (!directory) throw new UserError("This is an agent's run, but MULTICA_TASK_CONFIG_ROOT is not set.");
  return new Profile('', directory);
}
