import { Body, Controller, Delete, Get, Param, Put } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { MetadataDto, ValueDto } from './metadata.dto.js';
import { Metadata } from './metadata.js';

@Controller('api/issues/:issue/metadata')
export class MetadataController {
  constructor(private readonly metadata: Metadata) {}

  /** An issue's metadata. */
  @Get()
  @Allow('actor')
  getMetadata(@Caller() actor: Actor, @Param('issue') issue: string): Promise<MetadataDto> {
    return this.metadata.get(actor, issue);
  }

  /** Set one key to a string, number or boolean. An issue has at most 50 keys, in 8,192 bytes. */
  @Put(':key')
  @Allow('actor')
  setMetadata(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Param('key') key: string,
    @Body() body: ValueDto,
  ): Promise<MetadataDto> {
    return this.metadata.set(actor, issue, key, body.value);
  }

  /** Delete one key. A missing key is no error. */
  @Delete(':key')
  @Allow('actor')
  deleteMetadata(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Param('key') key: string,
  ): Promise<MetadataDto> {
    return this.metadata.set(actor, issue, key, undefined);
  }
}
