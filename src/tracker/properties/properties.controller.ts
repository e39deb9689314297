import { Body, Controller, Delete, Get, Param, Patch, Post, Put, Query } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { ValueDto } from '../metadata/metadata.dto.js';
import { IssueProperties } from './issue-properties.js';
import { Properties } from './properties.js';
import {
  ListPropertiesDto,
  CreatePropertyDto,
  IssuePropertiesDto,
  PropertiesDto,
  PropertyDto,
  UpdatePropertyDto,
} from './property.dto.js';

@Controller('api')
export class PropertiesController {
  constructor(
    private readonly properties: Properties,
    private readonly values: IssueProperties,
  ) {}

  /** The typed fields that the workspace's issues can have. */
  @Get('properties')
  @Allow('actor')
  listProperties(@Caller() actor: Actor, @Query() query: ListPropertiesDto): Promise<PropertiesDto> {
    return this.properties.list(actor, query);
  }

  /** Define a property. A workspace has at most 20 active ones. */
  @Post('properties')
  @Allow('admin')
  createProperty(@Caller() actor: Actor, @Body() body: CreatePropertyDto): Promise<PropertyDto> {
    return this.properties.create(actor, body);
  }

  /** One property. */
  @Get('properties/:id')
  @Allow('actor')
  getProperty(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<PropertyDto> {
    return this.properties.get(actor, id);
  }

  /** Change, archive or restore a property. An option that an issue holds cannot be dropped. */
  @Patch('properties/:id')
  @Allow('admin')
  updateProperty(
    @Caller() actor: Actor,
    @Param('id', IdPipe) id: string,
    @Body() body: UpdatePropertyDto,
  ): Promise<PropertyDto> {
    return this.properties.update(actor, id, body);
  }

  /** Set a property on an issue: option ids for selects, and `member:<uuid>` for actors. */
  @Put('issues/:issue/properties/:id')
  @Allow('actor')
  setIssueProperty(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Param('id', IdPipe) id: string,
    @Body() body: ValueDto,
  ): Promise<IssuePropertiesDto> {
    return this.values.set(actor, issue, id, body.value);
  }

  /** Clear a property on an issue. */
  @Delete('issues/:issue/properties/:id')
  @Allow('actor')
  unsetIssueProperty(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Param('id', IdPipe) id: string,
  ): Promise<IssuePropertiesDto> {
    return this.values.set(actor, issue, id, undefined);
  }
}
