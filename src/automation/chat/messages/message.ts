import { type Database } from '../../../platform/database/database.js';
import { jsonb, raw, sql, type Queryable, type Sql } from '../../../platform/database/sql.js';
import type { Tx } from '../../../platform/database/tx.js';
import { cutBytesOf, startOf, withRest } from '../../../platform/http/long-texts.js';
import { newId } from '../../../platform/ids.js';
import { wholeSeconds, type Instant } from '../../../platform/time.js';
import { attachmentsWhere, attachmentView, type Attachment } from '../../../tracker/attachments/attachment.js';
import type { ChatMessageDto, QuickActionDto } from './message.dto.js';

export interface Message {
  id: string;
  chat_id: string;
  role: 'user' | 'assistant';
  /** Only `shown` ones are in the conversation. One is `waiting` behind an earlier turn, or a `draft` once withdrawn. */
  state: 'waiting' | 'shown' | 'draft';
  kind: 'message' | 'no_response' | 'stopped';
  content: string;
  task_id: string;
  failure_reason: string | null;
  elapsed_ms: number | null;
  quick_actions: QuickActionDto[];
  unread: boolean;
  /** Its run was stopped before any transcript came. This is how long the daemon has to send some. */
  settle_at: Instant | null;
  /** When it joined the conversation or, until then, when it was sent. */
  created_at: Instant;
}

export type MessageWithFiles = Message & { attachments: Attachment[] | null };

type NewMessage = Pick<Message, 'chat_id' | 'role' | 'content' | 'task_id' | 'created_at'> & Partial<Message>;

const COLUMNS = raw(`m.id, m.chat_id, m.role, m.state, m.kind, m.task_id, m.failure_reason, m.elapsed_ms,
  m.quick_actions, m.unread, m.settle_at, m.created_at`);

export const isShownIn = (chatId: string): Sql => sql`m.chat_id = ${chatId} AND m.state = 'shown'`;

/** The latest `limit` messages `m` that match, oldest first. */
export const readMessages = (db: Queryable, condition: Sql, limit: number | null = null): Promise<MessageWithFiles[]> =>
  select(db, sql`m.content`, condition, limit);

export type ListedMessage = MessageWithFiles & { cut_bytes: number };

/** The same, with only the start of each long text. */
export const listMessages = (db: Queryable, condition: Sql, limit: number | null = null): Promise<ListedMessage[]> =>
  select(db, sql`${startOf('m.content')} AS content, ${cutBytesOf('m.content')} AS cut_bytes`, condition, limit);

/** Notes how `inFull` completes the text, which the view holds in `field`. */
export const withText = <View extends object>(
  db: Database,
  message: ListedMessage,
  field: keyof View & string,
  view: View,
): View =>
  withRest(view, message.cut_bytes, () =>
    db.lookups.row(sql`SELECT content AS ${raw(field)} FROM chat_messages WHERE id = ${message.id}`),
  );

async function select<Row>(db: Queryable, text: Sql, condition: Sql, limit: number | null): Promise<Row[]> {
  const messages = await db.rows<Row>(sql`
    SELECT ${COLUMNS}, ${text}, ${attachmentsWhere(sql`a.chat_message_id = m.id`)} AS attachments
    FROM chat_messages m WHERE ${condition} ORDER BY m.created_at DESC, m.id DESC LIMIT ${limit}`);
  return messages.reverse();
}

export function insertMessage(tx: Tx, fields: NewMessage): Message {
  const message: Message = {
    id: newId(),
    state: 'shown',
    kind: 'message',
    failure_reason: null,
    elapsed_ms: null,
    quick_actions: [],
    unread: false,
    settle_at: null,
    ...fields,
  };
  tx.send(sql`INSERT INTO chat_messages SELECT * FROM jsonb_populate_record(NULL::chat_messages, ${jsonb(message)})`);
  return message;
}

export const hasText = ({ kind, failure_reason, content }: Message): boolean =>
  kind === 'message' && !failure_reason && content !== '';

export const messageView = (message: MessageWithFiles): ChatMessageDto => ({
  id: message.id,
  chat_session_id: message.chat_id,
  role: message.role,
  content: message.content,
  task_id: message.task_id,
  created_at: wholeSeconds(message.created_at),
  failure_reason: message.failure_reason,
  elapsed_ms: message.elapsed_ms,
  message_kind: message.kind === 'no_response' ? 'no_response' : 'message',
  stopped: message.kind === 'stopped' || undefined,
  quick_actions: message.quick_actions,
  attachments: message.attachments?.map(attachmentView),
});
