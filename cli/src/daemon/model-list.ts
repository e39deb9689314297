import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Schemas } from '../api/types.js';
import { messageOf } from '../errors.js';
import type { AgentProcess, AgentCli } from './providers/provider.js';
import { spawnAgent } from './run/agent-process.js';
import type { RunContext } from './run/run-context.js';
import { inheritable } from './run/variables.js';

const PATIENCE_MS = 45_000;

/** Asks an agent CLI which models it offers. It is started as a run would be, in folders of its own. */
export async function modelsOf(
  { isolation }: RunContext,
  cli: AgentCli,
  requestId: string,
): Promise<Schemas['ModelListResultDto']> {
  const { provider, executable, profile } = cli;
  // Someone else wrote the profile's command and may be the one who asks.
  if (profile && isolation.confinement === 'own_tasks_only')
    return {
      status: 'failed',
      error: "This machine cannot confine a profile's command, so it runs it only for its owner's tasks.",
    };
  const root = await mkdtemp('/tmp/multica-');
  const [cwd, cliHome] = [join(root, 'workdir'), join(root, 'home')];
  const launched: AgentProcess[] = [];
  const launch = async (args: string[], cliEnv = {}): Promise<AgentProcess> => {
    const spawn = await isolation.prepare({
      executable,
      args: [...(profile?.args ?? []), ...args],
      env: { ...inheritable(process.env), ...cliEnv, MULTICA_TASK_ID: requestId },
      cwd,
      tmp: root,
      own: [cwd, cliHome],
      writable: [],
      readable: [],
      agent: { provider, sessionsDir: join(cliHome, 'sessions') },
    });
    launched.push(spawnAgent(spawn, cwd, requestId, AbortSignal.timeout(PATIENCE_MS), { onLine() {}, onTooLong() {} }));
    return launched.at(-1)!;
  };
  try {
    await Promise.all([mkdir(cwd), mkdir(cliHome)]);
    return { status: 'completed', supported: true, models: await provider.listModels({ cwd, cliHome, launch }) };
  } catch (error) {
    return { status: 'failed', error: `${provider.title} did not list its models. ${messageOf(error)}` };
  } finally {
    await Promise.all(launched.map((child) => child.close()));
    await rm(root, { recursive: true, force: true });
  }
}
