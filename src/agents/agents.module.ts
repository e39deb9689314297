import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import './agents.events.js';
import { AgentViews, WorkingAgents } from './agents/agent-views.js';
import { AgentsController } from './agents/agents.controller.js';
import { Agents } from './agents/agents.js';
import { RegistrationController } from './runtimes/registration.controller.js';
import { Registration } from './runtimes/registration.js';
import { RuntimesController } from './runtimes/runtimes.controller.js';
import { Runtimes } from './runtimes/runtimes.js';

@Module({
  imports: [AccessModule],
  controllers: [AgentsController, RuntimesController, RegistrationController],
  providers: [Agents, AgentViews, WorkingAgents, Runtimes, Registration],
  exports: [AgentViews, WorkingAgents, Registration],
})
export class AgentsModule {}
