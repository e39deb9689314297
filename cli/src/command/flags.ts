import { Args, Flags } from '@oclif/core';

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
