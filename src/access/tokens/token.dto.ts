import { Name, Optional, Whole } from '../../platform/http/fields.js';
import { wholeSeconds } from '../../platform/time.js';
import type { PersonalToken } from './personal-token.entity.js';

export class TokenDto {
  id!: string;
  name!: string;
  token_prefix!: string;
  expires_at!: string | null;
  last_used_at!: string | null;
  created_at!: string;
}

export class NewTokenDto extends TokenDto {
  /** Shown only here. */
  token!: string;
}

export class CreateTokenDto {
  @Name() name!: string;
  /** Absent or 0 for a token that never expires. */
  @Optional() @Whole(0, 36_500) expires_in_days?: number;
}

export class RenewalDto {
  /** Empty if the token never expires. */
  expires_at!: string;
  renewed!: boolean;
}

export const tokenView = (token: PersonalToken): TokenDto => ({
  id: token.id,
  name: token.name,
  token_prefix: token.token_prefix,
  expires_at: wholeSeconds(token.expires_at),
  last_used_at: wholeSeconds(token.last_used_at),
  created_at: wholeSeconds(token.created_at),
});
