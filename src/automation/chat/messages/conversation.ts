import { Injectable } from '@nestjs/common';
import type { Actor } from '../../../access/auth/caller.js';
import { Database } from '../../../platform/database/database.js';
import { empty, sql, type Sql } from '../../../platform/database/sql.js';
import { forbidden, invalid } from '../../../platform/errors.js';
import { inFull } from '../../../platform/http/long-texts.js';
import { parseInstant, wholeSeconds } from '../../../platform/time.js';
import { findChat, type Chat } from '../chat.js';
import type {
  ChatHistoryDto,
  ChatHistoryQueryDto,
  ChatMessageDto,
  ChatPageDto,
  ChatPageQueryDto,
} from './message.dto.js';
import { isShownIn, listMessages, messageView, withText, type ListedMessage } from './message.js';

const PAGE_SIZE = 50;

interface Page {
  messages: ListedMessage[];
  /** Its oldest message, if there are older ones. */
  boundary: ListedMessage | undefined;
}

/** Reads what has been said: for the chat's person, and for its agent when the session was lost. */
@Injectable()
export class Conversation {
  constructor(private readonly db: Database) {}

  async whole(actor: Actor, id: string): Promise<ChatMessageDto[]> {
    await findChat(this.db, actor, id);
    return inFull(this.views(await listMessages(this.db, isShownIn(id))));
  }

  async page(actor: Actor, id: string, query: ChatPageQueryDto): Promise<ChatPageDto> {
    const { limit = PAGE_SIZE, before_created_at: time, before_id } = query;
    if (!time !== !before_id) throw invalid('Give before_created_at and before_id together.');
    await findChat(this.db, actor, id);
    const before = time ? sql`(${parseInstant(time)}::timestamptz, ${before_id}::uuid)` : undefined;
    const { messages, boundary } = await this.readPage(id, limit, before);
    return inFull({
      messages: this.views(messages),
      limit,
      has_more: boundary !== undefined,
      next_cursor: boundary && { created_at: boundary.created_at, id: boundary.id },
    });
  }

  async history(actor: Actor, { limit = PAGE_SIZE, before }: ChatHistoryQueryDto): Promise<ChatHistoryDto> {
    const chat = await this.chatOfRun(actor);
    const cursor = before && (await listMessages(this.db, sql`m.id = ${before}`))[0];
    if (before && (!cursor || cursor.chat_id !== chat.id)) throw invalid('before is not a message of this chat.');
    const [{ messages, boundary }, names] = await Promise.all([
      this.readPage(chat.id, limit, cursor ? sql`(${cursor.created_at}::timestamptz, ${before}::uuid)` : undefined),
      this.db.one<Record<'user' | 'assistant', string>>(sql`
        SELECT (SELECT name FROM users WHERE id = ${chat.creator_id}) AS user,
               (SELECT name FROM agents WHERE id = ${chat.agent_id}) AS assistant`),
    ]);
    return inFull({
      channel_type: '',
      messages: messages.map(({ id, role, content, created_at, failure_reason, attachments }, i) =>
        withText(this.db, messages[i]!, 'text', {
          id,
          author: names[role],
          author_id: role === 'user' ? chat.creator_id : chat.agent_id,
          role,
          text: content,
          ts: wholeSeconds(created_at),
          failure_reason: failure_reason ?? undefined,
          attachments: attachments?.map((file) => ({ id: file.id, filename: file.filename })),
        }),
      ),
      next_cursor: boundary?.id,
    });
  }

  async thread(actor: Actor): Promise<ChatHistoryDto> {
    await this.chatOfRun(actor);
    return { channel_type: '', messages: [], note: 'This chat has no threads. Read it with `multica chat history`.' };
  }

  private views(messages: ListedMessage[]): ChatMessageDto[] {
    return messages.map((message) => withText(this.db, message, 'content', messageView(message)));
  }

  private chatOfRun(actor: Actor): Promise<Chat> {
    if (!actor.run)
      throw forbidden('This is for an agent that is answering a chat. Read yours with `multica chat show`.');
    if (!actor.run.chatId) throw invalid('This run is not a turn of a chat.');
    return findChat(this.db, actor, actor.run.chatId);
  }

  private async readPage(chatId: string, limit: number, before: Sql | undefined): Promise<Page> {
    const isOlder = before ? sql`AND (m.created_at, m.id) < ${before}` : empty;
    const messages = await listMessages(this.db, sql`${isShownIn(chatId)} ${isOlder}`, limit + 1);
    return messages.length > limit
      ? { messages: messages.slice(1), boundary: messages[1] }
      : { messages, boundary: undefined };
  }
}
