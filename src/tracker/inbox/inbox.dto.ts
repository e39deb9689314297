import { isRecord } from '../../platform/collections.js';
import type { ActorType } from '../../platform/events/event.js';
import { Field, Flag, Id, Ids, Matching, Optional, Paging } from '../../platform/http/fields.js';
import { GROUPS, type Group } from './notice.js';

export class InboxItemDto {
  id!: string;
  workspace_id!: string;
  recipient_type!: 'member';
  recipient_id!: string;
  /** Such as `new_comment`, `mentioned` or `task_failed`. */
  type!: string;
  severity!: 'action_required' | 'attention' | 'info';
  issue_id!: string | null;
  title!: string;
  /** At most 500 characters. */
  body!: string | null;
  read!: boolean;
  archived!: boolean;
  created_at!: string;
  issue_status!: string | null;
  actor_type!: ActorType | null;
  actor_id!: string | null;
  details!: Record<string, unknown>;
}

export class InboxPageDto {
  /** By default, every item. */
  @Optional() @Paging(1) limit?: number;
  @Optional() @Paging(0) offset?: number;
  /** Only the items that are not read. */
  @Optional() @Flag() unread?: boolean;
  @Optional() @Id() issue_id?: string;
  /** Only the items whose id starts so. */
  @Optional() @Matching(/^[0-9a-f-]{4,36}$/, 'the start of an id', (text) => text.toLowerCase()) id_prefix?: string;
}

export class CountUnreadDto {
  /** Stops counting at this many. */
  @Optional() @Paging(1) count_up_to?: number;
}

export class InboxItemIdsDto {
  /** Each stands for all the items of its issue. Unknown ones are left out. */
  @Ids(500) item_ids!: string[];
}

export class UnreadInWorkspaceDto {
  workspace_id!: string;
  count!: number;
}

const SETTINGS = ['all', 'muted'] as const;

export type GroupSettings = Partial<Record<Group, (typeof SETTINGS)[number]>>;

const isGroupSetting = ([group, setting]: [string, unknown]): boolean =>
  GROUPS.some((known) => known === group) && SETTINGS.some((known) => known === setting);

export class SetPreferencesDto {
  /** A group that is left out is `all`. */
  @Field({
    expected: `an object that gives all or muted for any of ${GROUPS.join(', ')}`,
    accepts: (value) => isRecord(value) && Object.entries(value).every(isGroupSetting),
    schema: {
      type: 'object',
      properties: Object.fromEntries(GROUPS.map((group) => [group, { type: 'string', enum: [...SETTINGS] }])),
      additionalProperties: false,
    },
  })
  preferences!: GroupSettings;
}

export class PreferencesDto extends SetPreferencesDto {
  workspace_id!: string;
}
