import { clip } from '../../platform/text.js';
import { redact } from '../transcripts/redact.js';

const MAX_ERROR_CHARACTERS = 8000;

export const storedError = (error = ''): string => clip(redact(error).trim(), MAX_ERROR_CHARACTERS);

/** The first pattern that matches names the failure. */
const REASONS: [reason: string, pattern: RegExp][] = [
  ['agent_error.context_overflow', /context[ _](window|length)|prompt is too long|maximum context/i],
  ['iteration_limit', /iteration limit|max(imum)?[ _](number of )?(turns|iterations)/i],
  [
    'agent_error.missing_config',
    /missing (environment variable|api[ _]key)|api[ _]key (is )?(not set|not configured|required)/i,
  ],
  [
    'agent_error.provider_quota_limit',
    /\b402\b|quota|credit balance|insufficient[ _](balance|credits?|funds)|usage limit/i,
  ],
  [
    'agent_error.provider_auth_or_access',
    /\b40[13]\b|unauthori[sz]ed|forbidden|authentication|invalid (x-)?api[ _-]key|not logged in/i,
  ],
  ['agent_error.provider_capacity_or_rate_limit', /\b(429|529)\b|rate[ _]limit|overloaded|too many requests/i],
  ['agent_error.provider_server_error', /(?<![:.\d])5\d\d\b|internal server error|bad gateway|service unavailable/i],
  [
    'agent_error.provider_network',
    /ECONN|ENOTFOUND|ETIMEDOUT|EAI_AGAIN|connection (refused|reset|closed|error)|unable to connect|stream disconnected|socket hang up/i,
  ],
  [
    'agent_error.model_not_found_or_unavailable',
    /model.{0,80}(not[ _]found|not exist|not available|unavailable)|unknown model/i,
  ],
  ['api_invalid_request', /invalid_request_error|\b400\b/i],
  ['agent_error.runtime_missing_executable', /executable.{0,40}not found|command not found|spawn.{0,200}ENOENT/i],
  [
    'agent_error.runtime_version_unsupported',
    /minimum (supported )?version|unsupported version|version.{0,40}(too old|not supported)/i,
  ],
  ['agent_error.empty_or_unparseable_output', /empty output|no output|unparseable/i],
  ['agent_error.agent_timeout', /timed out/i],
  ['agent_error.process_failure', /exit(ed)?( with)? (status|code)|signal|killed|panic/i],
];

const MAX_NOTICE_BYTES = 320;

export const classifyFailure = (error: string): string =>
  REASONS.find(([, pattern]) => pattern.test(error))?.[0] ?? 'agent_error.unknown';

/** Some CLIs exit well with nothing but a notice that they ran out of room. That is a failure, not an answer. */
export function failureInOutput(output: string): string | undefined {
  if (Buffer.byteLength(output) > MAX_NOTICE_BYTES) return undefined;
  const text = output.trim();
  if (
    /^(API Error:.{0,80})?(prompt is too long|.{0,40}context window (limit )?(is |was )?(exceeded|exhausted|full)|.{0,40}(reached|exceeded) (its|the) context window)/is.test(
      text,
    )
  ) {
    return 'agent_error.context_overflow';
  }
  return /^.{0,40}(reached|hit|exceeded) (the |my |its )?(iteration limit|max(imum)? (number of )?(turns|iterations))/is.test(
    text,
  )
    ? 'iteration_limit'
    : undefined;
}
