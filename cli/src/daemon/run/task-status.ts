import { ApiError } from '../../api/api-error.js';
import { Api } from '../../api/api.js';
import { isFinished, type Claim } from '../../api/types.js';

/** By the server, and not by a proxy in front of it. */
const isTokenRefused = (error: unknown): boolean =>
  error instanceof ApiError && error.status === 401 && /token is not valid/.test(error.message);

/** Likewise: a proxy's 404 does not say this. */
export const isTaskGone = (error: unknown): boolean =>
  error instanceof ApiError && /task not found/i.test(error.message);

/** Whether the task has ended on the server. A network error is no sign of that. */
export async function hasEnded(api: Api, { id, auth_token }: Claim): Promise<boolean> {
  try {
    return isFinished(await api.get('/api/daemon/tasks/{id}/status', { path: { id } }));
  } catch (error) {
    if (!isTokenRefused(error)) return isTaskGone(error);
    // The daemon's own token can end while the task goes on, but the task's token ends only with it.
    return new Api({ ...api.connection, token: auth_token }).get('/api/me').then(() => false, isTokenRefused);
  }
}
