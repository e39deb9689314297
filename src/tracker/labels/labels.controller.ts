import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { IssueLabels } from './issue-labels.js';
import {
  AttachLabelDto,
  CreateLabelDto,
  IssueLabelsDto,
  LabelDto,
  LabelsDto,
  LabelTypeDto,
  UpdateLabelDto,
} from './label.dto.js';
import { Labels } from './labels.js';

@Controller('api')
export class LabelsController {
  constructor(
    private readonly labels: Labels,
    private readonly issueLabels: IssueLabels,
  ) {}

  /** The workspace's labels, by name. */
  @Get('labels')
  @Allow('actor')
  listLabels(@Caller() actor: Actor, @Query() query: LabelTypeDto): Promise<LabelsDto> {
    return this.labels.list(actor, query.resource_type);
  }

  /** Add a label. Names are unique, ignoring case. */
  @Post('labels')
  @Allow('actor')
  createLabel(@Caller() actor: Actor, @Body() body: CreateLabelDto): Promise<LabelDto> {
    return this.labels.create(actor, body);
  }

  /** One label. */
  @Get('labels/:id')
  @Allow('actor')
  getLabel(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<LabelDto> {
    return this.labels.get(actor, id);
  }

  /** Change the fields given. */
  @Put('labels/:id')
  @Allow('actor')
  updateLabel(
    @Caller() actor: Actor,
    @Param('id', IdPipe) id: string,
    @Body() body: UpdateLabelDto,
  ): Promise<LabelDto> {
    return this.labels.update(actor, id, body);
  }

  /** Delete a label, and take it off every issue. */
  @Delete('labels/:id')
  @HttpCode(204)
  @Allow('actor')
  deleteLabel(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<void> {
    return this.labels.remove(actor, id);
  }

  /** An issue's labels. */
  @Get('issues/:issue/labels')
  @Allow('actor')
  listIssueLabels(@Caller() actor: Actor, @Param('issue') issue: string): Promise<IssueLabelsDto> {
    return this.issueLabels.list(actor, issue);
  }

  /** Put a label on an issue. Doing so twice is harmless. */
  @Post('issues/:issue/labels')
  @HttpCode(200)
  @Allow('actor')
  attachLabel(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Body() body: AttachLabelDto,
  ): Promise<IssueLabelsDto> {
    return this.issueLabels.set(actor, issue, body.label_id, true);
  }

  /** Take a label off an issue. */
  @Delete('issues/:issue/labels/:id')
  @Allow('actor')
  detachLabel(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Param('id', IdPipe) id: string,
  ): Promise<IssueLabelsDto> {
    return this.issueLabels.set(actor, issue, id, false);
  }
}
