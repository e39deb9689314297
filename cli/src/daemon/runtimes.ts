import { ApiError } from '../api/api-error.js';
import type { Api } from '../api/api.js';
import { VERSION } from '../installation.js';
import type { Tool } from './providers/provider.js';
import type { Isolation } from './sandbox/isolation.js';

export interface Machine {
  daemonId: string;
  deviceName: string;
  confinement: Isolation['confinement'];
}

interface Registered {
  workspaceId: string;
  tool: Tool;
}

/** This machine's runtimes: one for each agent CLI in each of the user's workspaces. */
export class Runtimes {
  private readonly byId = new Map<string, Registered>();
  private readonly recovered = new Set<string>();

  constructor(
    private readonly api: Api,
    private readonly machine: Machine,
  ) {}

  get ids(): string[] {
    return [...this.byId.keys()];
  }

  toolOf(runtimeId: string): Tool | undefined {
    return this.byId.get(runtimeId)?.tool;
  }

  /** Registers in the workspaces that the user has joined, and forgets those that they have left. */
  async sync(tools: Tool[]): Promise<void> {
    const workspaceIds = (await this.api.get('/api/daemon/workspaces')).map(({ id }) => id);
    for (const [id, { workspaceId }] of this.byId) if (!workspaceIds.includes(workspaceId)) this.byId.delete(id);
    for (const id of workspaceIds) {
      const registered = [...this.byId.values()].filter(({ workspaceId }) => workspaceId === id);
      if (registered.length < tools.length) await this.register(id, tools);
    }
  }

  /** A runtime that the server no longer knows is forgotten, so that the next `sync` registers it again. */
  async heartbeat(): Promise<void> {
    for (const runtime_id of this.ids) {
      await this.api.post('/api/daemon/heartbeat', { body: { runtime_id } }).catch((error: unknown) => {
        if (!(error instanceof ApiError && /runtime not found/i.test(error.message))) throw error;
        this.byId.delete(runtime_id);
      });
    }
  }

  async deregister(): Promise<void> {
    if (this.byId.size > 0) await this.api.post('/api/daemon/deregister', { body: { runtime_ids: this.ids } });
  }

  private async register(workspaceId: string, tools: Tool[]): Promise<void> {
    const { daemonId, deviceName, confinement } = this.machine;
    const { runtimes } = await this.api.post('/api/daemon/register', {
      body: {
        workspace_id: workspaceId,
        daemon_id: daemonId,
        device_name: deviceName,
        cli_version: VERSION,
        confinement,
        runtimes: tools.map(({ provider, version }) => ({
          name: `${provider.title} (${deviceName})`,
          type: provider.name,
          version,
          status: 'online',
        })),
      },
    });
    for (const { id, provider } of runtimes) {
      // Whatever was running when this daemon last stopped is not running now. That holds once, before any claim.
      if (!this.recovered.has(id))
        await this.api.post('/api/daemon/runtimes/{runtimeId}/recover-orphans', { path: { runtimeId: id } });
      this.recovered.add(id);
      const tool = tools.find((one) => one.provider.name === provider);
      if (tool) this.byId.set(id, { workspaceId, tool });
    }
  }
}
