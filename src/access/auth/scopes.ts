import { applyDecorators, SetMetadata } from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import { forbidden } from '../../platform/errors.js';
import type { AccessRule } from '../../platform/http/allow.js';
import type { SignedIn } from './caller.js';

export const SCOPES = ['read', 'write', 'manage', 'daemon'] as const;

export type Scope = (typeof SCOPES)[number];

/** What a route asks of a limited token. Every token has `any`, and no limited token has `unlimited`. */
export type Need = Scope | 'any' | 'unlimited';

const GRANTED_BY: Record<Exclude<Need, 'any'>, Scope[]> = {
  read: ['read', 'write', 'manage'],
  write: ['write', 'manage'],
  manage: ['manage'],
  daemon: ['daemon'],
  unlimited: [],
};

export const NEED = Symbol('needed scope');

/** For a route that `defaultNeed` would misjudge, such as a POST that only reads or a GET that gives a secret. */
export const NeedsScope = (need: Need): MethodDecorator =>
  applyDecorators(SetMetadata(NEED, need), ApiExtension('x-scope', need));

/** What is about the account, and so could make or end a credential, is closed unless its route says otherwise. */
export function defaultNeed(rule: AccessRule, method: string, route: string): Need {
  if (rule === 'daemon' || route.startsWith('/api/daemon/')) return 'daemon';
  if (rule === 'person') return 'unlimited';
  if (method === 'GET' || method === 'HEAD') return 'read';
  if (rule === 'signed-in') return 'unlimited';
  return rule === 'actor' || rule === 'anywhere' ? 'write' : 'manage';
}

const hasScope = ({ scopes }: Pick<SignedIn, 'scopes'>, need: Need): boolean =>
  !scopes || need === 'any' || GRANTED_BY[need].some((scope) => scopes.includes(scope));

export function requireScope(caller: SignedIn, need: Need): void {
  if (hasScope(caller, need)) return;
  const needed = need === 'unlimited' ? 'a browser session or a token with no limits' : `the scope ${need}`;
  throw forbidden(`This needs ${needed}, and this token has only: ${caller.scopes?.join(', ')}.`, {
    code: 'insufficient_scope',
  });
}

/** A secret can be a credential that is worth more than the token which reads it. */
export const mayReadSecrets = (caller: SignedIn): boolean => !caller.run && hasScope(caller, 'manage');
