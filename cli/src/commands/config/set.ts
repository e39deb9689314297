import { Args } from '@oclif/core';
import { BaseCommand } from '../../command/base-command.js';
import { choiceFrom } from '../../command/flags.js';
import { configurable, SETTING_KEYS } from '../../config/setting-keys.js';
import { UserError } from '../../errors.js';

export default class ConfigSet extends BaseCommand {
  static override summary = 'Save a setting';
  static override examples = ['multica config set max_concurrent_tasks 4', 'multica config set device_name ""'];
  static override args = {
    key: Args.string({ required: true, description: 'One that `multica config show` lists' }),
    value: Args.string({ description: 'An empty value clears it' }),
  };

  async run(): Promise<void> {
    const { args } = this.read(ConfigSet);
    const key = choiceFrom('a setting', Object.keys(SETTING_KEYS), args.key);
    const text = args.value?.trim();
    if (text === undefined) throw new UserError('The value is missing. To clear the setting, give "".');
    configurable(this.profile).update({ [key]: text ? SETTING_KEYS[key]!(key, text) : undefined });
    this.say(text ? `Set ${key} to ${text}.` : `Cleared ${key}.`);
  }
}
