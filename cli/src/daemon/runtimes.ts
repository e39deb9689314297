import { ApiError } from '../api/api-error.js';
import type { Schemas } from '../api/types.js';
import { messageOf } from '../errors.js';
import { VERSION } from '../installation.js';
import { modelsOf } from './model-list.js';
import { toolsFromProfiles } from './providers/profiles.js';
import type { Tool } from './providers/provider.js';
import type { RunContext } from './run/run-context.js';

interface Registration {
  /** What was offered, to tell when that has changed. */
  offer: string;
  tools: Map<string, Tool>;
}

/** This machine's runtimes: one for each agent CLI and runtime profile in each of the user's workspaces. */
export class Runtimes {
  private readonly byWorkspace = new Map<string, Registration>();
  private readonly recovered = new Set<string>();
  private listing: Promise<unknown> = Promise.resolve();

  constructor(private readonly context: RunContext) {}

  get workspaces(): { id: string; runtimes: string[] }[] {
    return [...this.byWorkspace].map(([id, { tools }]) => ({ id, runtimes: [...tools.keys()] }));
  }

  get ids(): string[] {
    return this.workspaces.flatMap(({ runtimes }) => runtimes);
  }

  toolOf(workspaceId: string, runtimeId: string): Tool | undefined {
    return this.byWorkspace.get(workspaceId)?.tools.get(runtimeId);
  }

  /** Registers in the workspaces that the user has joined, and forgets those that they have left. */
  async sync(tools: Tool[]): Promise<void> {
    const { api, settings } = this.context;
    const workspaceIds = (await api.get('/api/daemon/workspaces')).map(({ id }) => id);
    for (const id of this.byWorkspace.keys()) if (!workspaceIds.includes(id)) this.byWorkspace.delete(id);
    const paths = settings.profile.read().profile_command_overrides;
    for (const workspaceId of workspaceIds) {
      const { runtime_profiles } = await api.get('/api/daemon/workspaces/{workspaceId}/runtime-profiles', {
        path: { workspaceId },
      });
      const profiled = await toolsFromProfiles(runtime_profiles, paths);
      await this.register(workspaceId, [...tools, ...profiled.tools], profiled.failed);
    }
  }

  /** If the server no longer knows a runtime, the next `sync` registers it again. */
  async heartbeat(): Promise<void> {
    for (const registration of this.byWorkspace.values()) {
      for (const [runtime_id, tool] of registration.tools) {
        try {
          const { pending_model_list } = await this.context.api.post('/api/daemon/heartbeat', { body: { runtime_id } });
          if (pending_model_list) this.answerModelList(runtime_id, tool, pending_model_list.id);
        } catch (error) {
          if (!(error instanceof ApiError && /runtime not found/i.test(error.message))) throw error;
          registration.tools.delete(runtime_id);
          registration.offer = '';
        }
      }
    }
  }

  async deregister(runtime_ids = this.ids): Promise<void> {
    if (runtime_ids.length > 0) await this.context.api.post('/api/daemon/deregister', { body: { runtime_ids } });
  }

  /** One at a time, since each starts an agent CLI. */
  private answerModelList(runtimeId: string, tool: Tool, id: string): void {
    const { api, say } = this.context;
    this.listing = this.listing
      .then(() => modelsOf(this.context, tool, id))
      .then((body) =>
        api.post('/api/daemon/runtimes/{runtimeId}/models/{id}/result', { path: { runtimeId, id }, body }),
      )
      .catch((error: unknown) => say(`A list of models was not delivered. ${messageOf(error)}`));
  }

  private async register(workspaceId: string, tools: Tool[], failed: Schemas['FailedProfileDto'][]): Promise<void> {
    const { api, daemonId, isolation, settings } = this.context;
    const earlier = this.byWorkspace.get(workspaceId);
    const offer = JSON.stringify([tools, failed]);
    if (offer === earlier?.offer) return;
    const body = {
      workspace_id: workspaceId,
      daemon_id: daemonId,
      device_name: settings.deviceName,
      cli_version: VERSION,
      confinement: isolation.confinement,
      runtimes: tools.map(({ provider, version, profile }) => ({
        name: `${profile?.name ?? provider.title} (${settings.runtimeName ?? settings.deviceName})`,
        type: provider.name,
        version,
        status: 'online',
        profile_id: profile?.id,
      })),
      failed_profiles: failed,
    };
    const hasOffer = tools.length + failed.length > 0;
    const { runtimes = [] } = hasOffer ? await api.post('/api/daemon/register', { body }) : {};

    const registered = new Map<string, Tool>();
    for (const { id, provider, profile_id } of runtimes) {
      const tool = tools.find((one) => one.provider.name === provider && one.profile?.id === (profile_id ?? undefined));
      if (!tool) continue;
      // Whatever was running when this daemon last stopped is not running now. That holds once, before any claim.
      if (!this.recovered.has(id))
        await api.post('/api/daemon/runtimes/{runtimeId}/recover-orphans', { path: { runtimeId: id } });
      this.recovered.add(id);
      registered.set(id, tool);
    }
    await this.deregister([...(earlier?.tools.keys() ?? [])].filter((id) => !registered.has(id)));
    this.byWorkspace.set(workspaceId, { offer, tools: registered });
  }
}
