import { BaseCommand } from '../../command/base-command.js';
import { configurable, SETTING_KEYS } from '../../config/setting-keys.js';
import type { Cell } from '../../views/table.js';

export default class ConfigShow extends BaseCommand {
  static override summary = 'Show the saved settings, without the token';
  static override examples = ['multica config show'];

  async run(): Promise<void> {
    const profile = configurable(this.profile);
    const saved = new Map<string, Cell>(Object.entries(profile.read()));
    const keys = Object.keys(SETTING_KEYS);
    const width = Math.max(...keys.map((key) => key.length)) + 3;
    const lines = keys.map((key) => `${key}:`.padEnd(width) + (String(saved.get(key) ?? '') || '(not set)'));
    this.printLine([`Config file: ${profile.file}`, ...lines].join('\n'));
  }
}
