import { useEffect, type ReactNode } from 'react';
import { useActorLookup } from '@/api';
import { useDraft } from '@/features/editor';
import { createStore } from '@/lib/store';
import { t } from '../texts';
import type { Thread } from '../timeline/rows';
import { CommentComposer } from './comment-composer';

/** The thread whose reply box has just been asked for. A box that only scrolls into view must not take the focus. */
const askedToReply = createStore<string | undefined>(undefined);

/** Gives the comment being answered in a thread, and the way to choose one or, with none, to close the box. */
export function useReplyTo(rootId: string): [string | undefined, (commentId?: string) => void] {
  const [parentId, set] = useDraft<string>(`reply-to.${rootId}`);
  return [
    parentId,
    (commentId) => {
      askedToReply.set(commentId && rootId);
      set(commentId);
    },
  ];
}

export function ReplyBox({ issueId, thread: { root, items } }: { issueId: string; thread: Thread }): ReactNode {
  const [parentId, replyTo] = useReplyTo(root.id);
  const [actorOf, isAskedFor] = [useActorLookup(), askedToReply.use() === root.id];
  useEffect(() => (isAskedFor ? () => askedToReply.set(undefined) : undefined), [isAskedFor]);
  if (!parentId) {
    return (
      <button
        type="button"
        className="h-8 w-full rounded-b-xl pl-3 @lg:pl-11.5 text-left text-muted -outline-offset-2 hover:bg-hover"
        onClick={() => replyTo(root.id)}
      >
        {t.replyHint}
      </button>
    );
  }
  // The comment may have been deleted since.
  const parent =
    items.flatMap((item) => (item.kind === 'run' ? [] : item.entry)).find(({ id }) => id === parentId) ?? root;
  return (
    <div className="p-2">
      <CommentComposer
        key={parent.id}
        issueId={issueId}
        reply={{ rootId: root.id, parentId: parent.id }}
        label={t.reply}
        placeholder={t.replyTo(actorOf(parent.actor_type, parent.actor_id).name)}
        autoFocus={isAskedFor}
        onSent={() => replyTo()}
        onEscape={() => replyTo()}
      />
    </div>
  );
}
