import { Body, Controller, Get, Patch, Put } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { PreferencesDto, SetPreferencesDto } from './inbox.dto.js';
import { Preferences } from './preferences.js';

@Controller('api/notification-preferences')
export class PreferencesController {
  constructor(private readonly preferences: Preferences) {}

  /** The caller's choices in this workspace. A group that is not named is `all`. */
  @Get()
  @Allow('member')
  getPreferences(@Caller() actor: Actor): Promise<PreferencesDto> {
    return this.preferences.get(actor);
  }

  /** Replace the caller's choices. Items of a muted group are never made. */
  @Put()
  @Allow('member')
  replacePreferences(@Caller() actor: Actor, @Body() body: SetPreferencesDto): Promise<PreferencesDto> {
    return this.preferences.save(actor, body.preferences, { merge: false });
  }

  /** Change the groups given. */
  @Patch()
  @Allow('member')
  updatePreferences(@Caller() actor: Actor, @Body() body: SetPreferencesDto): Promise<PreferencesDto> {
    return this.preferences.save(actor, body.preferences, { merge: true });
  }
}
