const MAX_ATTEMPTS = 2;
const NETWORK_FAILURE = 'agent_error.provider_network';
const RETRIED = [
  'runtime_offline',
  'runtime_recovery',
  'timeout',
  'skill_bundle_unavailable',
  'codex_semantic_inactivity',
  NETWORK_FAILURE,
];

/** After these, resuming the session would only fail the same way. */
export const SPOILS_SESSION = [
  'codex_semantic_inactivity',
  'iteration_limit',
  'agent_fallback_message',
  'api_invalid_request',
  'codex_resume_oversized',
  'agent_error.context_overflow',
];

export interface Retry {
  /** Seconds until it is due, if it is to be `deferred`. A deferred task also waits for its runtime. */
  deferFor?: number;
  freshStart: boolean;
}

/** Whether, and how, the given attempt is followed by another. Attempts count from 1. */
export function retryAfter(reason: string, attempt: number): Retry | undefined {
  const limit = reason === NETWORK_FAILURE ? MAX_ATTEMPTS + 1 : MAX_ATTEMPTS;
  if (!RETRIED.includes(reason) || attempt >= limit) return undefined;
  const freshStart = SPOILS_SESSION.includes(reason);
  if (reason === 'runtime_offline') return { deferFor: 0, freshStart };
  return attempt === MAX_ATTEMPTS ? { deferFor: 5, freshStart } : { freshStart };
}

export const maxAttemptsAt = (attempt: number): number => Math.max(MAX_ATTEMPTS, attempt);
