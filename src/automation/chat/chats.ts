import { Injectable } from '@nestjs/common';
import { authorOf, principalsOf, type Actor, type SignedIn } from '../../access/auth/caller.js';
import { mayInvoke } from '../../agents/agents/agent-access.js';
import { Database } from '../../platform/database/database.js';
import { jsonb, sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { conflict, forbidden, found, invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { EventStore } from '../../platform/events/event-store.js';
import { newId } from '../../platform/ids.js';
import { lockAgents } from '../../runs/trigger/facts.js';
import { checkProject, holdProjects } from '../../tracker/projects/project-queries.js';
import { readChats } from './chat-views.js';
import type { ChatDto, ChatStateDto, CreateChatDto, ListChatsDto, UpdateChatDto } from './chat.dto.js';
import { chatEvent } from './chat.events.js';
import { findChat, isOwnChat, lockChat, writable, type Chat } from './chat.js';

const viewOf = async (tx: Tx, id: string): Promise<ChatDto> => (await readChats(tx, sql`c.id = ${id}`))[0]!;

@Injectable()
export class Chats {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {}

  list({ workspaceId, userId }: Actor, { status = 'active', unread }: ListChatsDto): Promise<ChatDto[]> {
    const isWanted = unread ? sql`(SELECT true FROM chat_messages WHERE chat_id = c.id AND unread LIMIT 1)` : sql`true`;
    return readChats(
      this.db,
      sql`c.workspace_id = ${workspaceId} AND c.creator_id = ${userId} AND ${status}::text IN (c.status, 'all') AND ${isWanted}`,
    );
  }

  async get(actor: Actor, id: string): Promise<ChatDto> {
    return found((await readChats(this.db, isOwnChat(actor, id)))[0], 'chat');
  }

  /** Any member's daemon may ask, since the agent may have moved. The answer holds nothing that was said. */
  async stateFor({ userId, workspaceId }: SignedIn, id: string): Promise<ChatStateDto> {
    const [chat] = await readChats(
      this.db,
      sql`c.id = ${id} AND (c.workspace_id <> ${workspaceId ?? null}::uuid) IS NOT TRUE
          AND (SELECT true FROM members WHERE workspace_id = c.workspace_id AND user_id = ${userId})`,
    );
    const { status, updated_at } = found(chat, 'chat');
    return { status, updated_at };
  }

  create(actor: Actor, input: CreateChatDto): Promise<ChatDto> {
    const { workspaceId, userId } = actor;
    return this.commands.runAndRecord(actor, async (tx) => {
      // The membership is held, so that a chat cannot appear just after its person has left.
      const [membership, projects, agents] = await Promise.all([
        tx.row(sql`SELECT true FROM members WHERE workspace_id = ${workspaceId} AND user_id = ${userId} FOR KEY SHARE`),
        holdProjects(tx, workspaceId, [input]),
        lockAgents(tx, workspaceId, sql`${[input.agent_id]}::uuid[]`),
      ]);
      found(membership, 'workspace');
      checkProject(projects, input.project_id);
      const agent = found(agents.get(input.agent_id), 'agent');
      if (!mayInvoke(agent, principalsOf(actor)))
        throw forbidden('This agent is not open to you.', { reason_code: 'invocation_not_allowed' });
      if (agent.archived) throw conflict('This agent is archived.', { reason_code: 'target_unavailable' });

      const now = await tx.now();
      const chat: Chat = {
        id: newId(),
        workspace_id: workspaceId,
        agent_id: agent.id,
        creator_id: userId,
        project_id: input.project_id ?? null,
        title: input.title?.trim() ?? '',
        renamed: false,
        status: 'active',
        pinned: false,
        created_at: now,
        updated_at: now,
      };
      tx.send(sql`INSERT INTO chats SELECT * FROM jsonb_populate_record(NULL::chats, ${jsonb(chat)})`);
      return [await viewOf(tx, chat.id), chatEvent(authorOf(actor), 'chat:session_created', chat, {})];
    });
  }

  update(actor: Actor, id: string, input: UpdateChatDto): Promise<ChatDto> {
    const { title, project_id } = input;
    if ((title === undefined) === (project_id === undefined)) throw invalid('Give either a title or a project_id.');
    return this.commands.run(actor, async (tx) => {
      const [projects, chat] = await Promise.all([
        holdProjects(tx, actor.workspaceId, [input]),
        lockChat(tx, actor, id),
      ]);
      checkProject(projects, project_id);
      return this.change(tx, actor, writable(chat), title === undefined ? { project_id } : { title, renamed: true });
    });
  }

  /** Unlike its title and project, these can be changed while it is archived. */
  arrange(actor: Actor, id: string, changes: Pick<Chat, 'pinned'> | Pick<Chat, 'status'>): Promise<ChatDto> {
    return this.commands.run(actor, async (tx) => this.change(tx, actor, await lockChat(tx, actor, id), changes));
  }

  markRead(actor: Actor, id: string): Promise<void> {
    return this.commands.run(actor, async (tx) => {
      const chat = await findChat(tx, actor, id);
      const read = await tx.row(
        sql`UPDATE chat_messages SET unread = false WHERE chat_id = ${id} AND unread RETURNING true`,
      );
      if (read) await this.events.append(tx, [chatEvent(authorOf(actor), 'chat:session_read', chat, {})]);
    });
  }

  private async change(tx: Tx, actor: Actor, chat: Chat, changes: Partial<Chat>): Promise<ChatDto> {
    const { title, renamed, project_id, status, pinned } = { ...chat, ...changes };
    // A chat that is unpinned goes back to where it was in the list.
    const updatedAt = 'pinned' in changes ? chat.updated_at : await tx.now();
    tx.send(sql`
      UPDATE chats SET title = ${title}, renamed = ${renamed}, project_id = ${project_id}, status = ${status},
                       pinned = ${pinned}, updated_at = ${updatedAt}
      WHERE id = ${chat.id}`);
    await this.events.append(tx, [
      chatEvent(authorOf(actor), 'chat:session_updated', chat, { fields: Object.keys(changes) }),
    ]);
    return viewOf(tx, chat.id);
  }
}
