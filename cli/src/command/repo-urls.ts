import { Args, Flags } from '@oclif/core';
import { UserError } from '../errors.js';

export const repoUrlArg = Args.string({ description: 'One or more git URLs' });

export const repoUrlFlag = Flags.string({ multiple: true, helpValue: 'URL', description: 'The same' });

export function repoUrlsFrom(positionals: string[], flagged: string[] = []): string[] {
  const urls = [...new Set([...flagged, ...positionals].map((url) => url.trim()))];
  if (urls.length === 0 || urls.includes('')) throw new UserError("Give the repository's URL.");
  return urls;
}
