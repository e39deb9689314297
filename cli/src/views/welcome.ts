import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installation } from '../installation.js';
import type { LocalServer } from '../operator/index.js';

const shellQuote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** What `multica up` prints once it is ready. */
export function welcome({ connection, email, loginLink, dataDir, profile, nextIssueKey }: LocalServer): string {
  const isOnPath = process.env.PATH?.split(delimiter).some((directory) => existsSync(join(directory, 'multica')));
  const multica = profile.name ? `multica --profile ${profile.name}` : 'multica';
  const steps = [
    ...(isOnPath ? [] : [`export PATH=${shellQuote(join(installation.root, 'cli', 'bin'))}:"$PATH"`]),
    `${multica} agent create --name Ada --runtime claude`,
    `${multica} issue create --title "Write a haiku about queues"`,
    `${multica} issue comment add ${nextIssueKey} --mention Ada --content "Please put it in haiku.txt"`,
    `${multica} issue run-messages ${nextIssueKey} --follow`,
    `${multica} issue read ${nextIssueKey}`,
  ];
  return [
    `Multica is ready at ${connection.serverUrl}, and the CLI is signed in as ${email}.`,
    `Its data and its log are in ${dataDir}. Ctrl-C stops it.`,
    '',
    'To sign in a browser, open this link. It works once, within 30 minutes:',
    `  ${loginLink}`,
    `For another, run: ${multica} admin login-link --email ${email}`,
    '',
    'To try it, in another terminal:',
    ...steps.map((step) => `  ${step}`),
  ].join('\n');
}
