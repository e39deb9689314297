import { CommaList, Flag, Id, Matching, OneOf, Optional, Paging, ShortText, Time } from '../../platform/http/fields.js';
import { isId } from '../../platform/ids.js';

const Words = (): PropertyDecorator => CommaList('words', () => true);
const IdList = (): PropertyDecorator => CommaList('UUIDs', isId);
const ActorList = (): PropertyDecorator =>
  CommaList('pairs such as member:<uuid>', (item) => isId(/^(?:member|agent|squad):(.*)$/.exec(item)?.[1]));

/** A list is comma-separated. Where a filter has two names, the plural wins. */
export class ListIssuesDto {
  @Optional() @Words() status?: string;
  @Optional() @Words() statuses?: string;
  @Optional() @Words() status_category?: string;
  @Optional() @Words() status_categories?: string;
  @Optional() @Words() priority?: string;
  @Optional() @Words() priorities?: string;
  @Optional() @Id() assignee_id?: string;
  @Optional() @Id() creator_id?: string;
  @Optional() @Id() project_id?: string;
  @Optional() @IdList() assignee_ids?: string;
  @Optional() @IdList() project_ids?: string;
  @Optional() @IdList() label_ids?: string;
  /** An empty list matches nothing. */
  @Optional() @IdList() ids?: string;
  @Optional() @Words() assignee_types?: string;
  /** A list of `type:uuid`. */
  @Optional() @ActorList() assignee_filters?: string;
  /** A list of `type:uuid`. */
  @Optional() @ActorList() creator_filters?: string;
  /** Widens `assignee_filters`. Alone, it selects the issues without an assignee. */
  @Optional() @Flag() include_no_assignee?: boolean;
  /** Widens `project_ids`. Alone, it selects the issues without a project. */
  @Optional() @Flag() include_no_project?: boolean;
  /** Assigned to an agent that this user owns, or to a squad that holds them or one of their agents. */
  @Optional() @Id() involves_user_id?: string;
  /** JSON, `{key: value}`. All must be equal. */
  @Optional() @ShortText(10_000) metadata?: string;
  /** JSON, `{propertyId: [values]}`. Each property must have one of its values. */
  @Optional() @ShortText(10_000) properties?: string;
  /** With `date_start` and `date_end`. */
  @Optional() @OneOf(['created_at', 'updated_at']) date_field?: 'created_at' | 'updated_at';
  @Optional() @Time() date_start?: string;
  /** Exclusive. */
  @Optional() @Time() date_end?: string;
  /** Words of the title, or the issue's number. */
  @Optional() @ShortText() q?: string;
  @Optional() @Flag() top_level_only?: boolean;
  /** Only issues with a start or due date. */
  @Optional() @Flag() scheduled?: boolean;
  /** Every issue that is not closed, in board order and not paged. */
  @Optional() @Flag() open_only?: boolean;
  /** `position`, `title`, `created_at`, `updated_at`, `start_date`, `due_date`, `last_activity`, `status`, `priority` or `property:<id>`. */
  @Optional() @ShortText() sort?: string;
  /** `asc` or `desc`. */
  @Optional() @Matching(/^(asc|desc|)$/, 'asc or desc', (text) => text.toLowerCase()) direction?: string;
  /** At most 100, which is the default. */
  @Optional() @Paging(1, 100) limit?: number;
  @Optional() @Paging(0) offset?: number;
  /** Stops counting a filter's matches at this many, which is quicker among many issues. */
  @Optional() @Paging(0) count_up_to?: number;
}
