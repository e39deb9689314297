import { ApiError } from '../api/api-error.js';
import type { Schemas } from '../api/types.js';
import { messageOf } from '../errors.js';
import { VERSION } from '../installation.js';
import { modelsOf } from './model-list.js';
import { clisFromProfiles } from './providers/profiles.js';
import type { AgentCli } from './providers/provider.js';
import type { RunContext } from './run/run-context.js';

interface Registration {
  /** What was offered, to tell when that has changed. */
  offer: string;
  clis: Map<string, AgentCli>;
}

/** This machine's runtimes: one for each agent CLI and runtime profile in each of the user's workspaces. */
export class Runtimes {
  private readonly byWorkspace = new Map<string, Registration>();
  private readonly recovered = new Set<string>();
  private listing: Promise<unknown> = Promise.resolve();

  constructor(private readonly context: RunContext) {}

  get workspaces(): { id: string; runtimes: string[] }[] {
    return [...this.byWorkspace].map(([id, { clis }]) => ({ id, runtimes: [...clis.keys()] }));
  }

  get ids(): string[] {
    return this.workspaces.flatMap(({ runtimes }) => runtimes);
  }

  cliOf(workspaceId: string, runtimeId: string): AgentCli | undefined {
    return this.byWorkspace.get(workspaceId)?.clis.get(runtimeId);
  }

  /** Registers in the workspaces that the user has joined, and forgets those that they have left. */
  async sync(clis: AgentCli[]): Promise<void> {
    const { api, settings } = this.context;
    const workspaceIds = (await api.get('/api/daemon/workspaces')).map(({ id }) => id);
    for (const id of this.byWorkspace.keys()) if (!workspaceIds.includes(id)) this.byWorkspace.delete(id);
    const paths = settings.profile.read().profile_command_overrides;
    for (const workspaceId of workspaceIds) {
      const { runtime_profiles } = await api.get('/api/daemon/workspaces/{workspaceId}/runtime-profiles', {
        path: { workspaceId },
      });
      const profiled = await clisFromProfiles(runtime_profiles, paths);
      await this.register(workspaceId, [...clis, ...profiled.clis], profiled.failed);
    }
  }

  /** If the server no longer knows a runtime, the next `sync` registers it again. */
  async heartbeat(): Promise<void> {
    for (const registration of this.byWorkspace.values()) {
      for (const [runtime_id, cli] of registration.clis) {
        try {
          const { pending_model_list } = await this.context.api.post('/api/daemon/heartbeat', { body: { runtime_id } });
          if (pending_model_list) this.answerModelList(runtime_id, cli, pending_model_list.id);
        } catch (error) {
          if (!(error instanceof ApiError && /runtime not found/i.test(error.message))) throw error;
          registration.clis.delete(runtime_id);
          registration.offer = '';
        }
      }
    }
  }

  async deregister(runtime_ids = this.ids): Promise<void> {
    if (runtime_ids.length > 0) await this.context.api.post('/api/daemon/deregister', { body: { runtime_ids } });
  }

  /** One at a time, since each starts an agent CLI. */
  private answerModelList(runtimeId: string, cli: AgentCli, id: string): void {
    const { api, say } = this.context;
    this.listing = this.listing
      .then(() => modelsOf(this.context, cli, id))
      .then((body) =>
        api.post('/api/daemon/runtimes/{runtimeId}/models/{id}/result', { path: { runtimeId, id }, body }),
      )
      .catch((error: unknown) => say(`A list of models was not delivered. ${messageOf(error)}`));
  }

  private async register(workspaceId: string, clis: AgentCli[], failed: Schemas['FailedProfileDto'][]): Promise<void> {
    const { api, daemonId, isolation, settings } = this.context;
    const earlier = this.byWorkspace.get(workspaceId);
    const offer = JSON.stringify([clis, failed]);
    if (offer === earlier?.offer) return;
    const body = {
      workspace_id: workspaceId,
      daemon_id: daemonId,
      device_name: settings.deviceName,
      cli_version: VERSION,
      confinement: isolation.confinement,
      runtimes: clis.map(({ provider, version, profile }) => ({
        name: `${profile?.name ?? provider.title} (${settings.runtimeName ?? settings.deviceName})`,
        type: provider.name,
        version,
        status: 'online',
        profile_id: profile?.id,
      })),
      failed_profiles: failed,
    };
    const hasOffer = clis.length + failed.length > 0;
    const { runtimes = [] } = hasOffer ? await api.post('/api/daemon/register', { body }) : {};

    const registered = new Map<string, AgentCli>();
    for (const { id, provider, profile_id } of runtimes) {
      const cli = clis.find((one) => one.provider.name === provider && one.profile?.id === (profile_id ?? undefined));
      if (!cli) continue;
      // Whatever was running when this daemon last stopped is not running now. That holds once, before any claim.
      if (!this.recovered.has(id))
        await api.post('/api/daemon/runtimes/{runtimeId}/recover-orphans', { path: { runtimeId: id } });
      this.recovered.add(id);
      registered.set(id, cli);
    }
    await this.deregister([...(earlier?.clis.keys() ?? [])].filter((id) => !registered.has(id)));
    this.byWorkspace.set(workspaceId, { offer, clis: registered });
  }
}
