import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { choiceFrom, outputFlag } from '../../command/flags.js';
import { INBOX_GROUPS } from '../../generated/choices.js';
import { table } from '../../views/table.js';

const groupsFlag = (description: string) =>
  Flags.string({ multiple: true, delimiter: ',', helpValue: 'GROUP', description });

export default class InboxPreferences extends ApiCommand {
  static override summary = 'Show or change which notifications you get in this workspace';
  static override examples = ['multica inbox preferences', 'multica inbox preferences --mute status_changes,updates'];
  static override flags = {
    mute: groupsFlag(`Any of ${INBOX_GROUPS.join(', ')}`),
    unmute: groupsFlag('Any of the same'),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(InboxPreferences);
    const set = (groups: string[] | undefined, to: 'all' | 'muted') =>
      (groups ?? []).map((group) => [choiceFrom('a group', INBOX_GROUPS, group), to] as const);
    const changes = [...set(flags.mute, 'muted'), ...set(flags.unmute, 'all')];
    const saved =
      changes.length > 0
        ? await this.api.patch('/api/notification-preferences', { body: { preferences: Object.fromEntries(changes) } })
        : await this.api.get('/api/notification-preferences');
    this.print(saved, () =>
      table([...INBOX_GROUPS], { GROUP: (group) => group, SETTING: (group) => saved.preferences[group] ?? 'all' }),
    );
  }
}
