import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { CreateStatusDto, IncludeArchivedDto, StatusDto, StatusesDto, UpdateStatusDto } from './status.dto.js';
import { Statuses } from './statuses.js';

@Controller('api/issue-statuses')
export class StatusesController {
  constructor(private readonly statuses: Statuses) {}

  /** The built-in statuses, each followed by the custom ones of its category. */
  @Get()
  @Allow('actor')
  listStatuses(@Caller() actor: Actor, @Query() query: IncludeArchivedDto): Promise<StatusesDto> {
    return this.statuses.list(actor, query.include_archived);
  }

  /** Add a custom status. It behaves as its category does. */
  @Post()
  @Allow('admin')
  createStatus(@Caller() actor: Actor, @Body() body: CreateStatusDto): Promise<StatusDto> {
    return this.statuses.create(actor, body);
  }

  /** Change, archive or restore a custom status. */
  @Patch(':id')
  @Allow('admin')
  updateStatus(
    @Caller() actor: Actor,
    @Param('id', IdPipe) id: string,
    @Body() body: UpdateStatusDto,
  ): Promise<StatusDto> {
    return this.statuses.update(actor, id, body);
  }
}
