import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { Refuses } from '../../platform/http/openapi/operations.js';
import {
  CreateProjectDto,
  ListProjectsDto,
  ProjectDto,
  ProjectNameDto,
  ProjectsDto,
  UpdateProjectDto,
} from './project.dto.js';
import { Projects } from './projects.js';
import { CreateResourceDto, ResourceDto, ResourcesDto, UpdateResourceDto } from './resource.dto.js';
import { Resources } from './resources.js';

@Controller('api/projects')
export class ProjectsController {
  constructor(
    private readonly projects: Projects,
    private readonly resources: Resources,
  ) {}

  /** The workspace's projects, newest first. */
  @Get()
  @Allow('actor')
  listProjects(@Caller() actor: Actor, @Query() query: ListProjectsDto): Promise<ProjectsDto> {
    return this.projects.list(actor, query);
  }

  /** The ids and titles of the workspace's projects, newest first. It counts no issues, and so is quick at any size. */
  @Get('names')
  @Allow('actor')
  listProjectNames(@Caller() actor: Actor): Promise<ProjectNameDto[]> {
    return this.projects.names(actor);
  }

  /** Start a project, with any resources. */
  @Post()
  @Allow('actor')
  @Refuses(422)
  createProject(@Caller() actor: Actor, @Body() body: CreateProjectDto): Promise<ProjectDto> {
    return this.projects.create(actor, body);
  }

  /** One project, with its progress. */
  @Get(':id')
  @Allow('actor')
  getProject(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<ProjectDto> {
    return this.projects.get(actor, id);
  }

  /** Change the fields given. */
  @Put(':id')
  @Allow('actor')
  updateProject(
    @Caller() actor: Actor,
    @Param('id', IdPipe) id: string,
    @Body() body: UpdateProjectDto,
  ): Promise<ProjectDto> {
    return this.projects.update(actor, id, body);
  }

  /** Delete a project and its resources. Its issues stay, without a project. */
  @Delete(':id')
  @HttpCode(204)
  @Allow('admin')
  deleteProject(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<void> {
    return this.projects.remove(actor, id);
  }

  /** The repositories and directories that the project's runs work in. */
  @Get(':id/resources')
  @Allow('actor')
  listResources(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<ResourcesDto> {
    return this.resources.list(actor, id);
  }

  /** Give the project a repository, or a directory on the caller's own machine. */
  @Post(':id/resources')
  @Allow('actor')
  @Refuses(422)
  createResource(
    @Caller() actor: Actor,
    @Param('id', IdPipe) id: string,
    @Body() body: CreateResourceDto,
  ): Promise<ResourceDto> {
    return this.resources.create(actor, id, body);
  }

  /** Change a resource. Runs that have started are not affected. */
  @Put(':id/resources/:resourceId')
  @Allow('actor')
  @Refuses(422)
  updateResource(
    @Caller() actor: Actor,
    @Param('id', IdPipe) id: string,
    @Param('resourceId', IdPipe) resourceId: string,
    @Body() body: UpdateResourceDto,
  ): Promise<ResourceDto> {
    return this.resources.update(actor, id, resourceId, body);
  }

  /** Remove a resource from the project. */
  @Delete(':id/resources/:resourceId')
  @HttpCode(204)
  @Allow('actor')
  deleteResource(
    @Caller() actor: Actor,
    @Param('id', IdPipe) id: string,
    @Param('resourceId', IdPipe) resourceId: string,
  ): Promise<void> {
    return this.resources.remove(actor, id, resourceId);
  }
}
