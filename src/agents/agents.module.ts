import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import './agents.events.js';
import { AgentViews, WorkingAgents } from './agents/agent-views.js';
import { AgentsController } from './agents/agents.controller.js';
import { Agents } from './agents/agents.js';
import { Offboarding } from './offboarding.js';
import { ModelListsController } from './runtimes/model-lists.controller.js';
import { ModelLists } from './runtimes/model-lists.js';
import { RegistrationController } from './runtimes/registration.controller.js';
import { Registration } from './runtimes/registration.js';
import { RuntimeRemoval } from './runtimes/runtime-removal.js';
import { RuntimesController } from './runtimes/runtimes.controller.js';
import { Runtimes } from './runtimes/runtimes.js';
import { SquadMembers } from './squads/squad-members.js';
import { SquadsController } from './squads/squads.controller.js';
import { Squads } from './squads/squads.js';

@Module({
  imports: [AccessModule],
  controllers: [AgentsController, RuntimesController, RegistrationController, ModelListsController, SquadsController],
  providers: [
    Agents,
    AgentViews,
    WorkingAgents,
    Runtimes,
    RuntimeRemoval,
    Registration,
    ModelLists,
    Squads,
    SquadMembers,
    Offboarding,
  ],
  exports: [AgentViews, WorkingAgents, Registration, RuntimeRemoval],
})
export class AgentsModule {}
