import { Clearable, Flag, Id, Name, OneOf, Optional, ShortText } from '../../platform/http/fields.js';
import { MAX_TITLE_CHARACTERS } from './chat.js';

export class LastChatMessageDto {
  role!: 'user' | 'assistant';
  /** Its first 200 characters. */
  content!: string;
  message_kind!: 'message' | 'no_response';
  failure_reason!: string | null;
  created_at!: string;
}

export class ChatDto {
  id!: string;
  workspace_id!: string;
  agent_id!: string;
  creator_id!: string;
  project_id!: string | null;
  /** May be empty. */
  title!: string;
  /** The start of its first message, to show when it has no title. */
  opening!: string;
  status!: 'active' | 'archived';
  has_unread!: boolean;
  unread_count!: number;
  last_message!: LastChatMessageDto | null;
  pinned!: boolean;
  created_at!: string;
  /** Its last change or message. */
  updated_at!: string;
}

export class ListChatsDto {
  /** `active` by default. */
  @Optional() @OneOf(['active', 'archived', 'all']) status?: 'active' | 'archived' | 'all';
  /** Only those with a reply that has not been read. */
  @Optional() @Flag() unread?: boolean;
}

export class CreateChatDto {
  @Id() agent_id!: string;
  /** A working title, which the server's model replaces if there is one. */
  @Optional() @ShortText(MAX_TITLE_CHARACTERS) title?: string;
  /** Its runs get this project's context. */
  @Optional() @Id() project_id?: string;
}

export class UpdateChatDto {
  @Optional() @Name(MAX_TITLE_CHARACTERS) title?: string;
  @Clearable() @Id() project_id?: string | null;
}

export class PinChatDto {
  @Flag() pinned!: boolean;
}

export class ArchiveChatDto {
  @Flag() archived!: boolean;
}

export class ChatStateDto {
  status!: 'active' | 'archived';
  updated_at!: string;
}
