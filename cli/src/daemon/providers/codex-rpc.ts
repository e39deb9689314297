import { VERSION } from '../../installation.js';
import { parseLine, type AgentProcess } from './provider.js';

interface RpcMessage {
  id: number | string;
  method: string;
  params: object;
  result: unknown;
  error: { message: string };
}

/** Codex answered a request with an error. */
export class CodexRefusal extends Error {}

/** The client's side of `codex app-server`: JSON-RPC without the version field, one message to a line. */
export class CodexRpc {
  /** Rejects when Codex stops talking. */
  readonly gone: Promise<never>;
  private readonly waiting = new Map<number | string, (answer: Partial<RpcMessage>) => void>();
  private lastId = 0;

  constructor(
    private readonly child: AgentProcess,
    private readonly onNotification: (method: string, params: object) => void,
  ) {
    this.gone = this.listen();
    this.gone.catch(() => {});
  }

  async request<Result>(method: string, params: object): Promise<Result> {
    const id = ++this.lastId;
    const answer = new Promise<Partial<RpcMessage>>((resolve) => this.waiting.set(id, resolve));
    this.child.send({ id, method, params });
    const { result, error } = await Promise.race([answer, this.gone]).finally(() => this.waiting.delete(id));
    if (error) throw new CodexRefusal(error.message);
    return result as Result;
  }

  async greet(): Promise<void> {
    await this.request('initialize', { clientInfo: { name: 'multica', version: VERSION } });
    this.child.send({ method: 'initialized' });
  }

  private async listen(): Promise<never> {
    for await (const line of this.child.lines) {
      const message = parseLine<RpcMessage>(line);
      const { id, method } = message;
      if (id === undefined) this.onNotification(method ?? '', message.params ?? {});
      // A question for a person would hold the turn for ever.
      else if (method) this.child.send({ id, error: { code: -32601, message: 'Nobody is here to answer.' } });
      else this.waiting.get(id)?.(message);
    }
    throw new Error('Codex stopped talking.');
  }
}
