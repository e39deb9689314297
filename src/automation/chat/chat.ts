import type { Actor } from '../../access/auth/caller.js';
import { mayReadChat } from '../../access/auth/privacy.js';
import { asFilter, raw, sql, type Queryable, type Sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { found, invalid } from '../../platform/errors.js';
import type { Instant } from '../../platform/time.js';

export const MAX_TITLE_CHARACTERS = 200;

export interface Chat {
  id: string;
  workspace_id: string;
  agent_id: string;
  creator_id: string;
  project_id: string | null;
  title: string;
  /** Its person has chosen the title, so no model may replace it. */
  renamed: boolean;
  status: 'active' | 'archived';
  pinned: boolean;
  created_at: Instant;
  updated_at: Instant;
}

const CHAT_COLUMNS = raw(`c.id, c.workspace_id, c.agent_id, c.creator_id, c.project_id, c.title, c.renamed,
  c.status, c.pinned, c.created_at, c.updated_at`);

/** SQL for "`c` is this chat, and the caller may read it". Anyone else's is no chat at all. */
export const isOwnChat = (actor: Actor, id: string): Sql =>
  sql`c.id = ${id} AND ${asFilter(sql`c.workspace_id = ${actor.workspaceId} AND ${mayReadChat(actor, sql`c.id`)}`)}`;

export const findChat = async (db: Queryable, actor: Actor, id: string): Promise<Chat> =>
  found(await db.row<Chat>(sql`SELECT ${CHAT_COLUMNS} FROM chats c WHERE ${isOwnChat(actor, id)}`), 'chat');

/**
 * Whatever changes a chat or its queue holds this, and takes it before agents and tasks. A claim and an ending, which
 * begin with their task, only add or change messages, and so never wait for it.
 */
export const lockChats = (tx: Tx, condition: Sql): Promise<Chat[]> =>
  tx.rows(sql`SELECT ${CHAT_COLUMNS} FROM chats c WHERE ${condition} ORDER BY c.id FOR NO KEY UPDATE`);

export const lockChat = async (tx: Tx, actor: Actor, id: string): Promise<Chat> =>
  found((await lockChats(tx, isOwnChat(actor, id)))[0], 'chat');

export function writable(chat: Chat): Chat {
  if (chat.status === 'archived') throw invalid('This chat is archived. Restore it first.');
  return chat;
}
