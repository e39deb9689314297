import type { components, paths } from '../generated/api.js';

export type Schemas = components['schemas'];

export type Agent = Schemas['AgentDto'];
export type Claim = Schemas['ClaimDto'];
export type Comment = Schemas['CommentDto'];
export type Issue = Schemas['IssueDto'];
export type Label = Schemas['LabelDto'];
export type Message = Schemas['MessageDto'];
export type Property = Schemas['PropertyDto'];
export type PropertyOption = Required<Schemas['OptionDto']>;
export type Resource = Schemas['ResourceDto'];
export type Squad = Schemas['SquadDto'];
export type Task = Schemas['TaskDto'];
export type Usage = Schemas['UsageDto'];
export type Workspace = Schemas['WorkspaceDto'];

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** The paths that take this method. */
export type PathFor<M extends Method> = {
  [P in keyof paths]: paths[P][M] extends { responses: unknown } ? P : never;
}[keyof paths];

type Json<T> = T extends { content: { 'application/json': infer Body } } ? Body : undefined;

export type Answer<M extends Method, P extends keyof paths> = paths[P][M] extends { responses: infer R }
  ? Json<R[Extract<keyof R, 200 | 201 | 202 | 204>]>
  : never;

export type Inputs<M extends Method, P extends keyof paths> = paths[P][M] extends { parameters: infer Parameters }
  ? Pick<Parameters, Extract<keyof Parameters, 'path' | 'query'>> & {
      body?: paths[P][M] extends { requestBody?: infer Body } ? Json<Body> : undefined;
    }
  : never;

export const isFinished = ({ status }: Pick<Task, 'status'>): boolean =>
  ['completed', 'failed', 'cancelled'].includes(status);

export const optionsOf = ({ config }: Property): PropertyOption[] => (config.options ?? []) as PropertyOption[];

/** A repository's URL, or a directory's path. */
export function targetOf({ resource_ref }: Resource): string {
  const { url, local_path } = resource_ref as Record<string, string | undefined>;
  return url ?? local_path ?? '';
}
