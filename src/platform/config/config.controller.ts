import { Controller, Get } from '@nestjs/common';
import { Allow } from '../http/allow.js';
import { PublicConfigDto } from './config.dto.js';
import { Config } from './config.js';
import { VERSION } from './version.js';

@Controller('api/config')
export class ConfigController {
  constructor(private readonly config: Config) {}

  /** What a client needs to know before anyone signs in. */
  @Get()
  @Allow('public')
  getConfig(): PublicConfigDto {
    return {
      allow_signup: false,
      cdn_domain: '',
      local_worktree_supported: true,
      server_version: VERSION,
      daemon_server_url: this.config.publicUrl,
      daemon_app_url: this.config.publicUrl,
    };
  }
}
