import type { Writable } from 'node:stream';
import type { Claim, Message, Usage } from '../../api/types.js';

export type Entry = Omit<Message, 'seq'>;

export interface Exit {
  exitCode: number | undefined;
  signal: string | undefined;
  stderr: string;
}

/** An agent CLI's process, already confined. */
export interface AgentProcess {
  stdin: Writable;
  /** Writes one line of JSON, unless its input has closed. */
  send(message: object): void;
  /** Its standard output, a line at a time. */
  lines: AsyncIterable<string>;
  exited: Promise<Exit>;
  /** If the run is stopped, this asks the CLI to wind up, and it gets a moment to report its usage. */
  interrupt?: () => void;
  /** Closes its input, and ends it if it has not exited after a moment. */
  close(): Promise<Exit>;
}

/** Passes text to a turn in progress. `onTaken` is called once the CLI says that the model will see it. */
export type Steer = (text: string, onTaken: () => void) => void;

/** One turn of work, as an adapter sees it. */
export interface Turn {
  agent: Claim['agent'];
  prompt: string;
  resumeId: string | undefined;
  cwd: string;
  /** A private folder outside the workdir, for the CLI's own configuration. It is emptied after the run. */
  configDir: string;
  /** Like `configDir`, but it lasts as long as the workdir. */
  cliHome: string;
  limits: { codexHandshakeMs: number; codexInactivityMs: number };
  launch(args: string[], env?: Record<string, string>): Promise<AgentProcess>;
  onEntry(entry: Entry): void;
  onSession(sessionId: string): void;
  onSteerable(steer: Steer): void;
  /** Takes the run's totals so far, around each tool call: only then is it sure that the run is going on. */
  onUsage?: ((usage: Usage[]) => void) | undefined;
}

/** `reason` is left to the server when the CLI gives nothing better than text. */
export interface Failure {
  error: string;
  reason?: string | undefined;
  /** It would not take the earlier session, and did nothing. */
  resumeRejected?: boolean;
}

export type Ending = { output: string; error?: undefined } | Failure;

export type Outcome = Ending & { usage: Usage[] };

export type Model = { id: string; label: string; default: boolean; thinking?: { levels: string[] } | undefined };

/** What an agent CLI keeps in the home folder, as absolute paths. */
export interface CliState {
  folders?: string[];
  files?: string[];
  /** Files that it must be able to write, but that also name programs to start. A confined run gets a copy. */
  copies?: string[];
  /** The parts that would let a run affect later sessions. A name with a dot is a file. */
  readOnly?: string[];
  /** Folders that hold conversations. A confined run has its own in their place. */
  sessions?: string[];
}

/** What the daemon needs to know about one kind of agent CLI. */
export interface Provider {
  /** Its name on the wire. */
  name: string;
  command: string;
  title: string;
  installCommand: string;
  /** The file and the folder in the workdir that it reads unprompted. */
  briefFile: string;
  skillsFolder: string;
  /** JSON files for the workdir, by their path, for a CLI that takes its thinking level in no other way. */
  settingsFiles?(agent: Claim['agent']): Record<string, object>;
  /** A resumed session never sees a changed brief. */
  keepsFirstBrief?: boolean;
  state(home: string, env: NodeJS.ProcessEnv): CliState;
  /** What to do, if it is known to be signed out. */
  signInAdvice?(executable: string): Promise<string | undefined>;
  run(turn: Turn): Promise<Outcome>;
  listModels(place: Pick<Turn, 'cwd' | 'cliHome' | 'launch'>): Promise<Model[]>;
}

/** An agent CLI that was found on this machine. */
export interface AgentCli {
  provider: Provider;
  executable: string;
  version: string;
  /** The workspace's runtime profile that names it, if one does. */
  profile?: { id: string; name: string; args: string[] };
}

/** A folder of skills that no CLI loads unprompted. The brief describes them and points there. */
export const UNLOADED_SKILLS = '.agent_context/skills';

export const TICKS_PER_DOLLAR = 1e10;

export function endedEarly(title: string, { exitCode, signal, stderr }: Exit): Failure {
  const ending = signal ? `was ended by ${signal}` : `exited with code ${exitCode}`;
  return { reason: 'agent_error.process_failure', error: `${title} ${ending} and gave no result. ${stderr}`.trim() };
}

/** Agent CLIs mix other text into their output, which reads as an empty message. */
export function parseLine<T extends object>(line: string): Partial<T> {
  try {
    // Looking first saves an exception, which costs far more than a short line.
    return /^\s*\{/.test(line) ? (JSON.parse(line) as T) : {};
  } catch {
    return {};
  }
}
