import type * as Acp from '@agentclientprotocol/sdk';
import type { Usage } from '../../api/types.js';
import { parseLine, type AgentProcess, type Provider, type Turn } from './provider.js';

/** How one agent CLI that speaks the Agent Client Protocol differs from the others. */
export interface AcpCli extends Omit<Provider, 'run' | 'listModels'> {
  args: string[];
  variables?: Record<string, string>;
  /** Without these, the model and the thinking level are set as options of the session. */
  modelFlag?: string;
  effortFlag?: string;
  /** For a CLI that ignores the protocol's list of MCP servers. */
  mcpArgs?(turn: Turn): string[];
  authMethod?: string;
  /** Its count of output leaves out the thinking. */
  countsThoughtsApart?: boolean;
  /** For a CLI whose figures over the protocol are incomplete. */
  readUsage?(turn: Turn, sessionId: string, since: number): Promise<Usage[] | undefined>;
  /** It reports a failure as an ordinary reply whose last chunk matches this. */
  errorReply?: RegExp;
}

/** The answer to opening a session. `models` is from before the protocol had options. */
export interface Opened {
  configOptions?: Acp.SessionConfigOption[] | null;
  models?: { currentModelId?: string; availableModels?: { modelId: string; name: string }[] };
}

/** Loaded on first use, so that a daemon with no such CLI does not hold its schemas. */
export const loadSdk = (): Promise<typeof Acp> => import('@agentclientprotocol/sdk');

export async function greet(agent: Acp.ClientContext, { authMethod }: AcpCli): Promise<Acp.InitializeResponse> {
  const answer = await agent.request('initialize', { protocolVersion: 1, clientCapabilities: {} });
  if (authMethod) await agent.request('authenticate', { methodId: authMethod });
  return answer;
}

/** Over the daemon's own lines, which are bounded and feed the watchdog. */
export function streamOf(child: AgentProcess): Acp.Stream {
  async function* messages(): AsyncGenerator<Acp.AnyMessage> {
    for await (const line of child.lines) {
      const message = parseLine<Acp.AnyMessage>(line);
      if (message.jsonrpc) yield message as Acp.AnyMessage;
    }
  }
  const source = messages();
  return {
    readable: new ReadableStream({
      async pull(controller) {
        const next = await source.next();
        if (next.done) controller.close();
        else controller.enqueue(next.value);
      },
    }),
    writable: new WritableStream({
      write: (message) => child.send(message),
    }),
  };
}
