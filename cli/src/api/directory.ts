import { UserError } from '../errors.js';
import { NO_WORKSPACE } from './api-error.js';
import type { Api } from './api.js';
import { isUuid } from './references.js';

type Kind = 'member' | 'agent' | 'squad';

const KINDS: readonly Kind[] = ['member', 'agent', 'squad'];

export interface Teammate<T extends Kind = Kind> {
  type: T;
  id: string;
  name: string;
  email?: string;
}

/** The people, agents and squads of the workspace, for turning names into ids and back. */
export class Directory {
  private constructor(readonly teammates: Teammate[]) {}

  static async load(api: Api): Promise<Directory> {
    const [members, agents, squads] = await Promise.all([
      api.get('/api/workspaces/{workspaceId}/members', { path: { workspaceId: workspaceIdOf(api) } }),
      api.get('/api/agents'),
      api.get('/api/squads'),
    ]);
    return new Directory([
      ...members.map(({ user_id: id, name, email }): Teammate => ({ type: 'member', id, name, email })),
      ...agents.map(({ id, name }): Teammate => ({ type: 'agent', id, name })),
      ...squads.map(({ id, name }): Teammate => ({ type: 'squad', id, name })),
    ]);
  }

  /** The first tier with a hit decides: an id or email, then a whole name, then part of a name. */
  find<T extends Kind>(reference: string, types: readonly T[] = KINDS as readonly T[]): Teammate<T> {
    const candidates = this.teammates.filter((teammate): teammate is Teammate<T> => types.includes(teammate.type as T));
    const wanted = (/mention:\/\/\w+\/([\w-]+)/.exec(reference)?.[1] ?? reference)
      .trim()
      .replace(/^@/, '')
      .toLowerCase();
    const tiers: ((teammate: Teammate) => boolean)[] = [
      ({ id, email }) => [id, id.slice(0, 8), email].includes(wanted),
      ({ name }) => name.toLowerCase() === wanted,
      ({ name }) => wanted !== '' && name.toLowerCase().includes(wanted),
    ];
    const [found, ...others] = tiers.map((matches) => candidates.filter(matches)).find((hits) => hits.length > 0) ?? [];
    if (!found) throw new UserError(`No ${types.join(' or ')} in this workspace matches "${reference}".`);
    if (others.length === 0) return found;
    const choices = [found, ...others].map(({ type, name, id }) => `  ${type}:${name}  ${id}`);
    throw new UserError(`"${reference}" matches several. Use an id:\n${choices.join('\n')}`);
  }

  /** Such as `agent:Ada`. */
  label(type: string | null, id: string | null): string {
    if (!type || !id || type === 'system') return type ?? '';
    return `${type}:${this.nameOf(id)}`;
  }

  nameOf(id: string): string {
    return this.teammates.find((teammate) => teammate.id === id)?.name ?? id.slice(0, 8);
  }
}

/** A whole id is passed through, so that the server judges it. Anything else is looked up as a name. */
export const idOf = async (api: Api, type: Kind, reference: string): Promise<string> =>
  isUuid(reference) ? reference : (await Directory.load(api)).find(reference, [type]).id;

/** From a pair of flags such as `--to` and `--to-id`. Nothing if neither was given. */
export async function teammateFrom<T extends Kind>(
  api: Api,
  name: string | undefined,
  id: string | undefined,
  types?: readonly T[],
): Promise<Teammate<T> | undefined> {
  if (id !== undefined && !isUuid(id)) throw new UserError(`"${id}" is not a whole id.`);
  const reference = name ?? id;
  return reference === undefined ? undefined : (await Directory.load(api)).find(reference, types);
}

export function workspaceIdOf({ connection }: Api): string {
  if (connection.workspaceId) return connection.workspaceId;
  throw new UserError(NO_WORKSPACE);
}
