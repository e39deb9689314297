import { newId } from './http.js';

/** The answer to one request. `think`, `say` and one call can share a step; with no call, it ends the turn. */
export interface Step {
  think?: string;
  say?: string;
  /** Runs a command through the CLI's own shell tool. */
  shell?: string;
  /** Calls any tool by name, with `input`. */
  tool?: string;
  input?: Record<string, unknown>;
  /** Answers with this HTTP status. Each retry uses up a step. */
  fail?: number;
  message?: string;
  headers?: Record<string, string>;
  /** Never answers. */
  hang?: boolean;
  delayMs?: number;
  times?: number | 'always';
  usage?: Partial<typeof DEFAULT_USAGE>;
}

/** A list serves one conversation at a time. A function can tell conversations apart by the request's body. */
export type Script = Step[] | ((request) => Step | Promise<Step>);

/** `input` excludes cache reads and writes, and `output` includes `reasoning`. */
const DEFAULT_USAGE = { input: 100, cacheRead: 40, cacheWrite: 10, output: 20, reasoning: 5 };
const END_OF_SCRIPT = { fail: 400, message: 'scripted-model: the script has no more steps' };

/** Returns a function that gives the step for each agent request in turn. */
export function createPlayer(script: Script) {
  if (typeof script === 'function') return script;
  let index = 0;
  let played = 0;
  return () => {
    const step = script[index];
    if (!step) return END_OF_SCRIPT;
    played += 1;
    if (step.times !== 'always' && played >= (step.times ?? 1)) {
      index += 1;
      played = 0;
    }
    return step;
  };
}

/** Turns a step into the protocol-neutral reply `{ think, say, call, usage }`. */
export function replyFor(step) {
  const call = toolCall(step);
  return {
    think: step.think,
    say: step.say,
    call: call && { id: newId('call'), ...call },
    usage: { ...DEFAULT_USAGE, ...step.usage },
  };
}

function toolCall({ tool, shell, input }: Step) {
  if (tool) return { name: tool, input: input ?? {} };
  return shell ? { name: 'Bash', input: { command: shell, ...input } } : undefined;
}
