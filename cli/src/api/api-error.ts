import { EXIT, UserError } from '../errors.js';
import type { HttpResponse } from './http.js';

type ErrorBody = { error?: string; code?: string } & Record<string, unknown>;

// Wrappers match these prefixes and exit codes.
const BY_STATUS: Record<number, [prefix: string, exitCode: number]> = {
  400: ['Invalid request: ', EXIT.invalid],
  422: ['Invalid request: ', EXIT.invalid],
  401: ['Not signed in: ', EXIT.refused],
  403: ['Not allowed: ', EXIT.refused],
  404: ['Not found: ', EXIT.notFound],
  409: ['Request conflict: ', EXIT.failure],
};

export const NO_WORKSPACE =
  'No workspace is chosen. Run `multica workspace switch <workspace>`, or pass --workspace-id.';

/** The server refused or failed. The message holds its reason. */
export class ApiError extends UserError {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly body: ErrorBody;
  /** How long the server asks to be left alone, or 0. */
  readonly retryAfterMs: number;

  constructor({ status, headers, text }: HttpResponse) {
    const body = parseError(text);
    const { error = text.trim().slice(0, 200), code } = body;
    const [prefix, exitCode] = BY_STATUS[status] ?? [`The server answered ${status}: `, EXIT.failure];
    const seconds = Math.max(Number(headers['retry-after']) || 0, 0);
    const advice = seconds > 0 ? ` Try again in ${seconds} s.` : '';
    // The server's advice is about headers.
    const reason = code === 'workspace_required' ? NO_WORKSPACE : error;
    super((code === 'active_duplicate_issue' ? '' : prefix) + reason + advice, exitCode);
    this.retryAfterMs = seconds * 1000;
    this.status = status;
    this.body = body;
  }

  /** Whether the same request could succeed later. */
  get isPassing(): boolean {
    return this.status >= 500 || this.status === 408 || this.status === 429;
  }
}

function parseError(text: string): ErrorBody {
  try {
    return { ...(JSON.parse(text) as ErrorBody) };
  } catch {
    return {};
  }
}
