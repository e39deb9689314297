import { Args, Flags } from '@oclif/core';
import { UserError } from '../errors.js';

export const outputFlag = (fallback: 'table' | 'json') =>
  Flags.string({ default: fallback, helpValue: 'table|json', description: 'Output format' });

export const fullIdFlag = Flags.boolean({ description: 'Show whole ids' });

export const dataDirFlag = Flags.string({ helpValue: 'DIR', description: "Where the server's data is kept" });

export const issueArg = Args.string({ required: true, description: 'Key or id, such as ACME-12' });

export const runArg = Args.string({
  required: true,
  description: "The run's id, or an issue's key for its latest run",
});

export const runIssueFlag = Flags.string({
  helpValue: 'ISSUE',
  description: "The run's issue, so that the start of its id is enough",
});

export const commentArg = Args.string({ required: true, description: "The comment's id" });

export const agentArg = Args.string({ required: true, description: "The agent's name or id" });

export const squadArg = Args.string({ required: true, description: "The squad's name or id" });

export const runtimeArg = Args.string({ required: true, description: 'An id from `multica runtime list`' });

/** An update sends only the flags that were given, and giving none is a mistake. */
export function someChange<T extends object>(changes: T): T {
  if (Object.values(changes).every((value) => value === undefined))
    throw new UserError('Give at least one field to change.');
  return changes;
}
