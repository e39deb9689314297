import { hash } from 'node:crypto';
import { Injectable, type CanActivate, type ExecutionContext, type OnModuleInit } from '@nestjs/common';
import { PATH_METADATA } from '@nestjs/common/constants.js';
import { DiscoveryService } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { Config } from '../../platform/config/config.js';
import { forbidden, invalid, notFound } from '../../platform/errors.js';
import type { IdempotencyKey } from '../../platform/events/idempotency.js';
import { ACCESS_RULE, IN_WORKSPACE, type AccessRule } from '../../platform/http/allow.js';
import { RateLimiter } from '../../platform/http/rate-limiter.js';
import { isId } from '../../platform/ids.js';
import { storable } from '../../platform/text.js';
import { authorizationOf, Cookies } from '../sessions/cookies.js';
import { Authenticator, tokenIn, type RunCredential, type WorkspaceSelector } from './authenticator.js';
import { isAdmin, type HasCaller, type SignedIn } from './caller.js';
import { defaultNeed, NEED, requireScope, type Need } from './scopes.js';

type Request = FastifyRequest<{ Params: { workspaceId?: string }; Querystring: Record<string, unknown> }> & HasCaller;

const MAX_KEY_LENGTH = 255;

const ruleOf = (handler: object): AccessRule | undefined =>
  Reflect.getMetadata(ACCESS_RULE, handler) as AccessRule | undefined;

/** Resolves every caller to a person or a run, and applies the route's `@Allow` rule. */
@Injectable()
export class AccessGuard implements CanActivate, OnModuleInit {
  private readonly requests: RateLimiter;

  constructor(
    private readonly authenticator: Authenticator,
    private readonly cookies: Cookies,
    private readonly discovery: DiscoveryService,
    config: Config,
  ) {
    const most = config.variables.whole('MULTICA_REQUESTS_PER_SECOND', 1, 1_000_000, 20_000);
    this.requests = new RateLimiter(most, 1, 'requests with this token');
  }

  onModuleInit(): void {
    for (const { metatype } of this.discovery.getControllers()) {
      const methods = Object.values(Object.getOwnPropertyDescriptors(metatype?.prototype as object));
      for (const { value } of methods as PropertyDescriptor[]) {
        const handler = value as () => unknown;
        if (handler !== metatype && Reflect.hasMetadata(PATH_METADATA, handler) && !ruleOf(handler)) {
          throw new Error(`${metatype?.name}.${handler.name} does not say who may call it: add @Allow`);
        }
      }
    }
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    // A socket is authenticated at its handshake.
    if (context.getType() !== 'http') return true;
    const rule = ruleOf(context.getHandler());
    if (!rule || rule === 'public') return rule === 'public';

    const request = context.switchToHttp().getRequest<Request>();
    const caller = await this.resolve(request, rule, context.getHandler());
    request.caller = { ...caller, idempotency: idempotencyKeyOf(request, caller) };
    return true;
  }

  private async resolve(request: Request, rule: AccessRule, handler: object): Promise<SignedIn> {
    const needsWorkspace = IN_WORKSPACE.includes(rule);
    const takesWorkspace = needsWorkspace || rule === 'anywhere';
    const selector = takesWorkspace ? selectorOf(request) : {};
    const wellFormed = selector.id === undefined || isId(selector.id);
    const authorization = authorizationOf(request.headers);
    const token = tokenIn(authorization);
    // Before the lookup, so that a refusal costs the database nothing.
    if (token) this.requests.take(token);
    const credential = await this.authenticator.authenticate(authorization, wellFormed ? selector : {});
    this.cookies.checkCsrf(request);
    if (credential.kind === 'run') return admitRun(credential, rule, request.params.workspaceId);
    const { person } = credential;
    if (person.scopes) checkLimits(person, request, rule, handler);
    const isNamed = takesWorkspace && (selector.id ?? selector.slug ?? person.workspaceId) !== undefined;
    if (!needsWorkspace && !isNamed) return person;

    if (!wellFormed) throw invalid('The workspace id must be a UUID.');
    if (!isNamed)
      throw invalid('Name a workspace with the header X-Workspace-ID or X-Workspace-Slug.', {
        code: 'workspace_required',
      });
    if (!credential.actor) throw notFound('workspace');
    if (rule === 'admin' && !isAdmin(credential.actor))
      throw forbidden('Only an admin or owner of the workspace may do this.');
    return credential.actor;
  }
}

/** Routes that are open to runs or daemons keep to the caller's `workspaceId`. Those for a person alone do not. */
function checkLimits(person: SignedIn, { method, routeOptions }: Request, rule: AccessRule, handler: object): void {
  const need =
    (Reflect.getMetadata(NEED, handler) as Need | undefined) ?? defaultNeed(rule, method, routeOptions.url ?? '');
  requireScope(person, need);
  if (person.workspaceId && rule === 'person' && need !== 'any')
    throw forbidden('This token is for one workspace, and this is outside it.', { code: 'insufficient_scope' });
}

function admitRun({ actor, configuresAs }: RunCredential, rule: AccessRule, namedWorkspace?: string): SignedIn {
  if (namedWorkspace && namedWorkspace.toLowerCase() !== actor.workspaceId) throw notFound('workspace');
  if (rule === 'signed-in' || rule === 'anywhere' || rule === 'actor') return actor;
  if (rule !== 'configurer') throw forbidden('A run may not do this. It needs a person.');
  if (configuresAs) return { ...actor, ...configuresAs };
  throw forbidden(
    "A run may do this only for the one person who started it, and only if its agent's owner has set may_manage_agents.",
  );
}

function selectorOf({ params, query, headers }: Request): WorkspaceSelector {
  if (params.workspaceId !== undefined) return { id: params.workspaceId };
  const slug = text(query.workspace_slug) ?? text(headers['x-workspace-slug']);
  return slug ? { slug: slug.toLowerCase() } : { id: text(query.workspace_id) ?? text(headers['x-workspace-id']) };
}

const text = (value: unknown): string | undefined => (typeof value === 'string' && storable(value)) || undefined;

function idempotencyKeyOf(request: Request, caller: SignedIn): IdempotencyKey | undefined {
  const key = text(request.headers['idempotency-key']);
  if (!key || request.method !== 'POST') return undefined;
  if (key.length > MAX_KEY_LENGTH) throw invalid(`Idempotency-Key must be at most ${MAX_KEY_LENGTH} characters.`);
  const fingerprint = hash('sha256', JSON.stringify([request.url, caller.workspaceId, request.body ?? {}]));
  return { callerId: caller.run?.taskId ?? caller.userId, key, workspaceId: caller.workspaceId, fingerprint };
}
