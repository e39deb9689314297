import type { Writable } from 'node:stream';
import type { Claim, Message, Usage } from '../../api/types.js';

export type Entry = Omit<Message, 'seq'>;

/** An agent CLI's process, already confined. */
export interface AgentProcess {
  stdin: Writable;
  /** Its standard output, a line at a time. */
  lines: AsyncIterable<string>;
  exited: Promise<{ exitCode: number | undefined; signal: string | undefined; stderr: string }>;
}

/** One turn of work, as an adapter sees it. */
export interface Turn {
  agent: Claim['agent'];
  prompt: string;
  /** A private folder outside the workdir, for the CLI's own configuration. */
  configDir: string;
  launch(args: string[]): Promise<AgentProcess>;
  onEntry(entry: Entry): void;
  onSession(sessionId: string): void;
}

/** `reason` is left to the server when the CLI gives nothing better than text. */
export type Outcome = { usage: Usage[] } & (
  { output: string; error?: undefined } | { error: string; reason?: string | undefined }
);

/** What the daemon needs to know about one kind of agent CLI. */
export interface Provider {
  /** Its name on the wire, and its command. */
  name: string;
  title: string;
  installCommand: string;
  /** The file in the workdir that it reads unprompted. */
  briefFile: string;
  /** What it keeps in the home folder, and the parts of that which would let a run affect later sessions. */
  state(home: string, env: NodeJS.ProcessEnv): { folders: string[]; files: string[]; readOnly: string[] };
  /** What to do, if it is known to be signed out. */
  signInAdvice(executable: string): Promise<string | undefined>;
  run(turn: Turn): Promise<Outcome>;
}

/** An agent CLI that was found on this machine. */
export interface Tool {
  provider: Provider;
  executable: string;
  version: string;
}
