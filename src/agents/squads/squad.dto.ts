import { Id, LongText, Name, OneOf, Optional, ShortText } from '../../platform/http/fields.js';
import { wholeSeconds } from '../../platform/time.js';
import type { Squad, SquadMember } from './squad.entity.js';

const PREVIEWED_MEMBERS = 3;

export class SquadSeatDto {
  @OneOf(['agent', 'member']) member_type!: 'agent' | 'member';
  @Id() member_id!: string;
  /** Free text, which the leader sees. */
  @Optional() @ShortText() role?: string;
}

export class SquadMemberDto extends SquadSeatDto {
  id!: string;
  squad_id!: string;
  created_at!: string;
}

export class SquadDto {
  id!: string;
  workspace_id!: string;
  name!: string;
  description!: string;
  instructions!: string;
  avatar_url!: string | null;
  leader_id!: string;
  creator_id!: string;
  created_at!: string;
  updated_at!: string;
  archived_at!: string | null;
  archived_by!: string | null;
  member_count!: number;
  /** Its first three members. */
  member_preview!: SquadSeatDto[];
}

class SquadFieldsDto {
  @Optional() @LongText() description?: string;
  /** Given to the leader alone. */
  @Optional() @LongText() instructions?: string;
  @Optional() @ShortText(2048) avatar_url?: string;
}

export class CreateSquadDto extends SquadFieldsDto {
  @Name() name!: string;
  /** An agent that the caller may start. */
  @Id() leader_id!: string;
}

export class UpdateSquadDto extends SquadFieldsDto {
  @Optional() @Name() name?: string;
  /** It joins the squad if it is not in it. */
  @Optional() @Id() leader_id?: string;
}

export const squadMemberView = (member: SquadMember): SquadMemberDto => ({
  ...member,
  created_at: wholeSeconds(member.created_at),
});

export const squadView = (squad: Squad, members: SquadMember[]): SquadDto => ({
  ...squad,
  created_at: wholeSeconds(squad.created_at),
  updated_at: wholeSeconds(squad.updated_at),
  archived_at: wholeSeconds(squad.archived_at),
  member_count: members.length,
  member_preview: members
    .slice(0, PREVIEWED_MEMBERS)
    .map(({ member_type, member_id, role }) => ({ member_type, member_id, role })),
});
