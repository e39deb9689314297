import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import './agents.events.js';
import { AgentEnv } from './agents/agent-env.js';
import { AgentSettingsController } from './agents/agent-settings.controller.js';
import { AgentViews, WorkingAgents } from './agents/agent-views.js';
import { AgentsController } from './agents/agents.controller.js';
import { Agents } from './agents/agents.js';
import { Bindings } from './agents/bindings.js';
import { McpServersController } from './mcp/mcp-servers.controller.js';
import { McpServers } from './mcp/mcp-servers.js';
import { Offboarding } from './offboarding.js';
import { RuntimeProfilesController } from './profiles/runtime-profiles.controller.js';
import { RuntimeProfiles } from './profiles/runtime-profiles.js';
import { ModelListsController } from './runtimes/model-lists.controller.js';
import { ModelLists } from './runtimes/model-lists.js';
import { RegistrationController } from './runtimes/registration.controller.js';
import { Registration } from './runtimes/registration.js';
import { RuntimeRemoval } from './runtimes/runtime-removal.js';
import { RuntimesController } from './runtimes/runtimes.controller.js';
import { Runtimes } from './runtimes/runtimes.js';
import { ImportSkill } from './skills/import-skill.js';
import { SkillsController } from './skills/skills.controller.js';
import { Skills } from './skills/skills.js';
import { SquadMembers } from './squads/squad-members.js';
import { SquadsController } from './squads/squads.controller.js';
import { Squads } from './squads/squads.js';

@Module({
  imports: [AccessModule],
  controllers: [
    AgentsController,
    AgentSettingsController,
    SkillsController,
    McpServersController,
    RuntimeProfilesController,
    RuntimesController,
    RegistrationController,
    ModelListsController,
    SquadsController,
  ],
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
    AgentEnv,
    Bindings,
    Skills,
    ImportSkill,
    McpServers,
    RuntimeProfiles,
  ],
  exports: [AgentViews, WorkingAgents, Registration, RuntimeRemoval],
})
export class AgentsModule {}
