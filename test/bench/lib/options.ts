import { parseArgs } from 'node:util';

export class UsageError extends Error {}

const LOOPBACK = new Set(['127.0.0.1', 'localhost', '[::1]']);

const TEXT_FLAGS = {
  url: 'a server on this machine to drive; by default, a new one on a new database',
  token: "with --url, a user's token",
  members: 'comma-separated tokens of other users, who become the subscribers in `comments`',
  only: 'comma-separated scenarios to run',
};

const NUMBER_FLAGS = {
  runs: [1, 'whole runs, each on a new database, of which the table gives the median'],
  seconds: [6, 'measured time of each timed phase'],
  warmup: [2, 'unmeasured seconds before each timed phase'],
  connections: [16, 'concurrent clients'],
  daemons: [32, 'daemons in `lifecycle`, one agent each'],
  issues: [10000, 'issues in the `reads` workspace'],
  comments: [2000, 'comments on the long issue in `reads`'],
  queued: [5000, 'queue depth in `backlog`'],
  mentions: [50, 'concurrent mentions in `burst`'],
  watchers: [50, 'clients of the socket in `socket`'],
};

export function readOptions(args, scenarios) {
  const refuse = (problem) => {
    throw new UsageError(`${problem}\n\n${usage(scenarios)}`);
  };
  const names = [...Object.keys(TEXT_FLAGS), ...Object.keys(NUMBER_FLAGS)];
  let flags;
  try {
    flags = parseArgs({ args, options: Object.fromEntries(names.map((name) => [name, { type: 'string' }])) }).values;
  } catch (error) {
    refuse(error.message);
  }

  if (!flags.url !== !flags.token) refuse('--url and --token go together.');
  const url = URL.canParse(flags.url) ? new URL(flags.url) : undefined;
  if (flags.url && !LOOPBACK.has(url?.hostname))
    refuse('--url must be a loopback address, such as http://127.0.0.1:8080.');

  const wanted = flags.only?.split(',') ?? scenarios;
  const unknown = wanted.find((name) => !scenarios.includes(name));
  if (unknown !== undefined) refuse(`Unknown scenario "${unknown}".`);

  const only = scenarios.filter((name) => wanted.includes(name));
  const options = { url: url?.origin, token: flags.token, members: flags.members?.split(',') ?? [], only };
  for (const [name, [fallback]] of Object.entries(NUMBER_FLAGS)) {
    const least = name === 'warmup' ? 0 : 1;
    options[name] = Number(flags[name] ?? fallback);
    if (!Number.isInteger(options[name]) || options[name] < least)
      refuse(`--${name} must be a whole number from ${least}.`);
  }
  return options;
}

function usage(scenarios) {
  const line = (name, text) => `  --${name.padEnd(13)}${text}`;
  return [
    'Usage: npm run bench -- [flags]',
    ...Object.entries(TEXT_FLAGS).map(([name, text]) => line(name, text)),
    ...Object.entries(NUMBER_FLAGS).map(([name, [fallback, text]]) => line(name, `${text} (default ${fallback})`)),
    `Scenarios: ${scenarios.join(', ')}`,
  ].join('\n');
}
