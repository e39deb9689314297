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
const SHELL_TOOLS = ['Bash', 'bash', 'exec_command', 'shell_command', 'shell', 'run_shell_command'];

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
export function replyFor(step, tools) {
  const call = toolCall(step, tools);
  return {
    think: step.think,
    say: step.say,
    call: call && { id: newId('call'), ...call },
    usage: { ...DEFAULT_USAGE, ...step.usage },
  };
}

function toolCall(step, tools) {
  if (step.tool) return { name: step.tool, input: step.input ?? {} };
  if (!step.shell) return undefined;
  const tool = tools.find(({ name }) => SHELL_TOOLS.includes(name));
  if (tool) return { name: tool.name, input: { ...shellInput(tool.schema, step.shell), ...step.input } };
  if (tools.some(({ name }) => name === 'exec')) return codeModeCall({ cmd: step.shell, ...step.input });
  throw new Error(`no shell tool among: ${tools.map(({ name }) => name).join(', ')}`);
}

/** Codex's newer models reach the shell only through JavaScript given to the `exec` tool. */
function codeModeCall(args) {
  return { name: 'exec', input: `text(await tools.exec_command(${JSON.stringify(args)}));` };
}

/** Each CLI names its shell arguments differently, so read them from the schema it sent. */
function shellInput({ properties = {}, required = [] } = {}, command) {
  const field = 'cmd' in properties ? 'cmd' : 'command';
  const input = { [field]: properties[field]?.type === 'array' ? ['bash', '-c', command] : command };
  if (required.includes('description')) input.description = 'Scripted command';
  return input;
}
