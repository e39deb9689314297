import { NIL_ID } from '../ids.js';
import type { Instant } from '../time.js';

/** Event type to payload. Each feature adds its own events to this interface, in its `*.events.ts`. */
export interface Payloads {}

/** The three events of a piece of configuration. They name the fields that changed, never the values. */
export type Lifecycle<Noun extends string> = Record<
  `${Noun}:${'created' | 'updated' | 'deleted'}`,
  { fields?: string[] }
>;

export type EventType = keyof Payloads;

export type ActorType = 'member' | 'agent' | 'system';

/** Where an event happens, who does it, and on whose behalf. */
export interface Author {
  workspace_id: string;
  actor_type: ActorType;
  actor_id: string | null;
  /** The person whose rights are used: the member, or the originator of the acting run. */
  originator_id: string | null;
  /** The run that acts, if any. */
  task_id: string | null;
  caused_by: string | null;
}

/** An event that a command has decided on. Its stream is the issue, agent or other thing that it is about. */
export type Draft<T extends EventType = EventType> = {
  [K in T]: Author & { type: K; stream_id: string; payload: Payloads[K] };
}[T];

export type Recorded<T extends EventType = EventType> = Draft<T> & {
  id: string;
  version: number;
  occurred_at: Instant;
  /** Its subject was deleted, and the text in its payload is gone. */
  erased: boolean;
};

/** Stands in for the workspace in events about the whole instance, such as those of users and tokens. */
export const INSTANCE = NIL_ID;

export const draft = <T extends EventType>(
  author: Author,
  type: T,
  streamId: string,
  payload: Payloads[T],
): Draft<T> => ({
  ...author,
  type,
  stream_id: streamId,
  payload,
});

export const byMember = (workspaceId: string, userId: string): Author => ({
  ...bySystem(workspaceId),
  actor_type: 'member',
  actor_id: userId,
  originator_id: userId,
});

export const bySystem = (workspaceId: string): Author => ({
  workspace_id: workspaceId,
  actor_type: 'system',
  actor_id: null,
  originator_id: null,
  task_id: null,
  caused_by: null,
});

/** The author of what a step does as part of `event`'s command. */
export const authorOfEvent = ({
  id,
  workspace_id,
  actor_type,
  actor_id,
  originator_id,
  task_id,
}: Recorded): Author => ({
  workspace_id,
  actor_type,
  actor_id,
  originator_id,
  task_id,
  caused_by: id,
});

/** The author of what the platform does in response to `cause`. */
export const becauseOf = (cause: Recorded): Author => ({
  ...bySystem(cause.workspace_id),
  originator_id: cause.originator_id,
  caused_by: cause.id,
});
