import { Name } from '../../platform/http/fields.js';

export class ReactionDto {
  id!: string;
  /** For a reaction to an issue. */
  issue_id?: string;
  /** For a reaction to a comment. */
  comment_id?: string;
  actor_type!: 'member' | 'agent';
  actor_id!: string;
  emoji!: string;
  created_at!: string;
}

export class EmojiDto {
  @Name(32) emoji!: string;
}
