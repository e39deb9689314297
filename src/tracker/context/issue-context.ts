import type { Actor } from '../../access/auth/caller.js';
import { byId } from '../../platform/collections.js';
import { type Database } from '../../platform/database/database.js';
import { sql, type Queryable } from '../../platform/database/sql.js';
import { completed } from '../../platform/http/long-texts.js';
import { clip } from '../../platform/text.js';
import { commentViews, shortened } from '../comments/comment-views.js';
import type { CommentDto } from '../comments/comment.dto.js';
import { listComments } from '../comments/list-comments.js';
import { showIssue } from '../issues/issue-views.js';
import type { ContextQueryDto, IssueContextDto, OmissionDto, RelatedIssueDto } from './context.dto.js';

const REPLIES = 100;
/** Kept back for the list of what is left out. */
const OMISSIONS_CHARACTERS = 800;

/** Counts characters of JSON. */
class Budget {
  constructor(public left: number) {}

  spend<T>(value: T): T {
    this.left -= JSON.stringify(value).length + 1;
    return value;
  }

  /** The first of `items` that fit in `share` of what is left. */
  take<T>(items: T[], share = 1): T[] {
    const floor = this.left * (1 - share);
    const taken: T[] = [];
    for (const item of items) {
      if (this.left - JSON.stringify(item).length - 1 < floor) break;
      taken.push(this.spend(item));
    }
    return taken;
  }

  /** How many characters of `text` fit in `share` of what is left, once escaped. */
  room(text: string, share: number): number {
    const most = Math.max(0, Math.floor(this.left * share));
    let count = most;
    while (count > 0 && JSON.stringify(clip(text, count)).length > most) count = Math.floor(count * 0.9);
    return count;
  }
}

/** What an agent needs before it starts, in one read. The budget goes first to the issue, then to the thread, newest first. */
export async function readIssueContext(
  db: Database,
  actor: Actor,
  reference: string,
  query: ContextQueryDto,
): Promise<IssueContextDto> {
  const whole = await showIssue(db, actor, reference);
  const [related, roots, thread] = await Promise.all([
    findRelated(db, actor, whole.id, whole.parent_issue_id),
    listComments(db, actor, whole.id, { roots_only: true, summary: true }),
    query.thread ? listComments(db, actor, whole.id, { thread: query.thread, tail: REPLIES }) : undefined,
  ]);
  const budget = new Budget((query.budget ?? 24_000) - OMISSIONS_CHARACTERS);
  const key = whole.identifier;

  const description = whole.description && clip(whole.description, budget.room(whole.description, 0.4));
  const issue = budget.spend({ ...whole, description });
  const parent = budget.spend(related.find(({ id }) => id === whole.parent_issue_id) ?? null);

  const [root, ...replies] = thread?.comments ?? [];
  const wanted = root
    ? [...byId([...(await commentViews(db, [query.thread!])), root, ...replies.toReversed()]).values()]
    : [];
  // The comment that was named may be older than the replies that were read.
  const placeOf = ({ id }: CommentDto): number =>
    id === root?.id ? -2 : replies.findIndex((reply) => reply.id === id);
  const shown = (await fitThread(wanted, budget)).sort((a, b) => placeOf(a) - placeOf(b));

  const allChildren = related.filter(({ id }) => id !== whole.parent_issue_id);
  const children = budget.take(allChildren, 0.5);
  const otherRoots = roots.comments
    .filter(({ id }) => id !== root?.id)
    .sort((a, b) => a.last_activity_at!.localeCompare(b.last_activity_at!));
  const other_threads = budget.take(otherRoots.toReversed()).reverse();

  const omitted: (OmissionDto | false | undefined)[] = [
    description !== whole.description && { what: 'the rest of the description', command: `multica issue get ${key}` },
    root &&
      (thread?.next !== undefined ||
        shown.length < wanted.length ||
        shown.some((comment) => comment.content_truncated)) && {
        what: 'the rest of the thread',
        command: `multica issue comment list ${key} --thread ${root.id} --full --output json`,
      },
    children.length < allChildren.length && {
      what: `${allChildren.length - children.length} more sub-issues`,
      command: `multica issue children ${key}`,
    },
    (roots.truncated || other_threads.length < otherRoots.length) && {
      what: 'quieter threads',
      command: `multica issue comment list ${key} --roots-only --summary --output json`,
    },
    other_threads.some((other) => other.content_truncated || other.reply_count) && {
      what: "the other threads' full text and replies",
      command: `multica issue comment list ${key} --thread <id> --output json`,
    },
  ];
  return {
    issue,
    parent,
    children,
    thread: shown,
    other_threads,
    omitted: omitted.filter((one): one is OmissionDto => Boolean(one)),
  };
}

/** `wanted` is in order of importance. A fifth of what is left stays for the parts that follow. */
async function fitThread(wanted: CommentDto[], budget: Budget): Promise<CommentDto[]> {
  const reserve = budget.left / 5;
  const shown: CommentDto[] = [];
  for (const listed of wanted) {
    const comment = await completed(listed);
    if (!comment) continue;
    const [fitted] = budget.take([shortened(comment, budget.room(comment.content, 0.5))], 1 - reserve / budget.left);
    if (!fitted) break;
    shown.push(fitted);
  }
  return shown;
}

const findRelated = (
  db: Queryable,
  { issuePrefix }: Actor,
  id: string,
  parentId: string | null,
): Promise<RelatedIssueDto[]> =>
  db.rows(sql`
    SELECT id, ${issuePrefix} || '-' || number AS identifier, title, status, status_category, assignee_type, assignee_id, stage
    FROM issues WHERE id = ${parentId} OR parent_issue_id = ${id} ORDER BY stage, number`);
