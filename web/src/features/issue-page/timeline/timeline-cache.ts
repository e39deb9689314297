// A timeline can be long, so it is read once and then kept current from frames and from the answers to writes.
import { api, keyOf, queryClient, refresh, type Comment, type Frame, type Schemas } from '@/api';
import { currentSlug } from '@/lib/links';

export type Entry = Schemas['EntryDto'];
export type Reaction = Schemas['ReactionDto'];
type ReactionKey = Pick<Reaction, 'emoji' | 'actor_id' | 'comment_id'>;

const ROUTE = '/api/issues/{issue}/timeline';
const PAGE_OF_EACH_KIND = 2000;

export const timelineKey = (issue: string): readonly unknown[] => keyOf(ROUTE, { path: { issue } });

/** All of it, oldest first, since a new reply may belong to the oldest thread. */
export async function readTimeline(issue: string): Promise<Entry[]> {
  const headers = { 'x-workspace-slug': currentSlug() };
  const read = async (older_than?: string): Promise<Entry[]> =>
    (await api.get(ROUTE, { path: { issue }, query: { older_than }, headers })) as Entry[];
  const newest = await read();
  let entries = newest;
  for (const kind of ['comment', 'activity']) {
    let page = newest.filter(({ type }) => type === kind);
    while (page.length === PAGE_OF_EACH_KIND) {
      page = await read(page[0]?.id);
      entries = page.concat(entries);
    }
  }
  return entries === newest ? entries : entries.sort(byTime);
}

const byTime = (a: { created_at: string }, b: { created_at: string }): number =>
  a.created_at < b.created_at ? -1 : Number(a.created_at > b.created_at);

function change(issueId: string, edit: (entries: Entry[]) => Entry[]): void {
  const key = timelineKey(issueId);
  // A read that is under way may be from before this change, and would undo it.
  if (queryClient.getQueryState(key)?.fetchStatus === 'fetching') refresh(ROUTE, issueId);
  queryClient.setQueryData<Entry[]>(key, (entries) => entries && edit(entries));
}

const put = (issueId: string, entry: Entry): void =>
  change(issueId, (entries) => {
    const index = entries.findLastIndex(({ id }) => id === entry.id);
    if (index < 0) return [...entries, entry].sort(byTime);
    return (entries[index]?.revision ?? 0) > (entry.revision ?? 0) ? entries : entries.with(index, entry);
  });

export const putComment = (comment: Comment): void =>
  put(comment.issue_id, {
    type: 'comment',
    id: comment.id,
    actor_type: comment.author_type,
    actor_id: comment.author_id,
    created_at: comment.created_at,
    updated_at: comment.updated_at,
    revision: comment.revision,
    content: comment.content,
    comment_type: comment.type,
    parent_id: comment.parent_id ?? undefined,
    source_task_id: comment.source_task_id,
    resolved_at: comment.resolved_at ?? undefined,
    reactions: comment.reactions,
    attachments: comment.attachments,
  });

/** With no `added`, it takes the reaction away. */
export function putReaction(issueId: string, { comment_id, emoji, actor_id }: ReactionKey, added?: Reaction): void {
  const react = (entry: Entry): Entry => {
    const others = (entry.reactions ?? []).filter((one) => one.emoji !== emoji || one.actor_id !== actor_id);
    return { ...entry, reactions: added ? [...others, added] : others };
  };
  change(issueId, (entries) => entries.map((entry) => (entry.id === comment_id ? react(entry) : entry)));
}

type On<Payload> = Frame<Payload & { issue_id: string }>;

const onComment = ({ payload }: Frame<{ comment: Comment }>): void => putComment(payload.comment);

export const TIMELINE_RULES = {
  'comment:created': onComment,
  'comment:updated': onComment,
  'comment:resolved': onComment,
  'comment:unresolved': onComment,
  'comment:deleted': ({ payload }: On<{ comment_ids: string[] }>) =>
    change(payload.issue_id, (entries) => entries.filter(({ id }) => !payload.comment_ids.includes(id))),
  'activity:created': ({ payload }: On<{ entry: Entry }>) => put(payload.issue_id, payload.entry),
  'reaction:added': ({ payload }: On<{ reaction: Reaction }>) =>
    putReaction(payload.issue_id, payload.reaction, payload.reaction),
  'reaction:removed': ({ payload }: On<ReactionKey>) => putReaction(payload.issue_id, payload),
  'issue_attachments:changed': ({ payload }: On<object>) => refresh(ROUTE, payload.issue_id),
};
