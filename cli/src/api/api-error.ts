import { EXIT, UserError } from '../errors.js';
import type { HttpResponse } from './http.js';

// Wrappers match these prefixes and exit codes.
const BY_STATUS: Record<number, [prefix: string, exitCode: number]> = {
  400: ['Invalid request: ', EXIT.invalid],
  422: ['Invalid request: ', EXIT.invalid],
  401: ['Not signed in: ', EXIT.refused],
  403: ['Not allowed: ', EXIT.refused],
  404: ['Not found: ', EXIT.notFound],
  409: ['Request conflict: ', EXIT.failure],
};

/** The server refused or failed. The message holds its reason. */
export class ApiError extends UserError {
  override readonly name = 'ApiError';
  readonly status: number;

  constructor({ status, text }: HttpResponse) {
    const { error = text.trim().slice(0, 200), code } = parseError(text);
    const [prefix, exitCode] = BY_STATUS[status] ?? [`The server answered ${status}: `, EXIT.failure];
    super((code === 'active_duplicate_issue' ? '' : prefix) + error, exitCode);
    this.status = status;
  }

  /** Whether the same request could succeed later. */
  get isPassing(): boolean {
    return this.status >= 500 || this.status === 408 || this.status === 429;
  }
}

function parseError(text: string): { error?: string; code?: string } {
  try {
    return { ...(JSON.parse(text) as { error?: string; code?: string }) };
  } catch {
    return {};
  }
}
