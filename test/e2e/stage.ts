import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, it } from '@jest/globals';
import { promptIn } from '../scripted-model/conversation.js';
import { startScriptedModel } from '../scripted-model/server.js';
import { installCli } from '../support/agent-clis.js';
import { Machine } from '../support/machine.js';
import { eventually, removeDir } from '../support/scratch.js';
import { mention, useWorld } from '../support/world.js';

export const onLinux = process.platform === 'linux' ? it : it.skip;

export function sleepers(seconds: string) {
  const commandOf = (pid: string) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    } catch {
      return '';
    }
  };
  return readdirSync('/proc').filter((pid) => commandOf(pid) === `sleep\0${seconds}\0`);
}

/** A server for one test file, and machines that last for one test. */
export function useStage() {
  const world = useWorld();
  const cleanups = [];
  afterEach(async () => {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  });

  /** A signed-in machine in a new workspace. `start` runs its daemon and gives an agent on it. */
  async function setUp(serverUrl = world.server.url, cli = 'claude') {
    const [model, team] = [await startScriptedModel(), await world.team()];
    const machine = new Machine(model.url);
    installCli(machine, cli, model.url);
    cleanups.push(
      () => model.close(),
      () => removeDir(`/var/lib/multica-agent-workspaces/${team.id}`),
      () => machine.remove(),
    );
    await machine.run(['login', '--server-url', serverUrl, '--token', team.owner.token]);

    async function start(flags: string[] = [], fields = {}) {
      const daemon = await machine.start(['daemon', 'start', '--foreground', ...flags], 'The daemon is running');
      const runtime = (await team.owner.get('/api/runtimes')).findLast(({ provider }) => provider === cli);
      return { daemon, runtime, agent: await team.agent({ runtime_id: runtime.id, ...fields }) };
    }

    /** Waits for the issue's latest run to end, and gives it with its transcript. */
    async function ended(issue, status = 'completed') {
      const run = await eventually(async () => {
        const latest = (await team.tasks(issue)).at(-1);
        if (!latest?.completed_at) throw new Error(`The run is still ${latest?.status}.`);
        return latest;
      }, 90_000);
      if (run.status !== status) throw new Error(`The run is ${run.status}: ${run.error}`);
      const messages = await team.owner.get(`/api/tasks/${run.id}/messages`);
      return { run, messages, output: messages.find(({ type }) => type === 'tool_result')?.output };
    }

    /** Has the agent run one command: on a new issue, or as a follow-up on this one. */
    async function outputOf(agent, shell: string, earlier?) {
      model.play([{ shell }, { say: 'Done.' }]);
      const issue = earlier ?? (await team.issueFor(agent));
      if (earlier) await team.comment(issue, `${mention(agent)} Go on.`);
      return { issue, ...(await ended(issue)), prompt: promptIn(asked().at(-1)) };
    }

    /** The bodies of the agent's requests to the model. */
    const asked = () => model.requests.filter(({ kind }) => kind === 'agent').map(({ body }) => body);

    return { model, team, machine, start, ended, outputOf, asked };
  }
  return { world, cleanups, setUp };
}
