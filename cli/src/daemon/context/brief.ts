import type { Claim } from '../../api/types.js';
import { paragraphs, plainName, quoted } from './quoting.js';

/** Only configuration. The brief opens every request to the model, so anything that changed per run would defeat its cache. */
export type BriefInput = Pick<
  Claim,
  'workspace_context' | 'requesting_user_name' | 'requesting_user_profile_description'
> & {
  agent: Pick<Claim['agent'], 'id' | 'name' | 'instructions'>;
};

const MARKER = 'MULTICA-RUNTIME';

const BACKGROUND = `The task ends when your turn ends, and every process that you started is then killed.
Work left in the background is lost, so wait in the foreground for any result that you need.
Do not wait for CI unless you are asked to.`;

const COMMANDS = `\`\`\`sh
multica issue get <issue> --output json
multica issue comment list <issue> --output json [--thread <comment> --tail 30] [--recent <n>] [--since <time>]
multica issue comment add <issue> --content-file <file> [--parent <comment>]
multica issue status <issue> <status>
multica issue create --title <title> [--description-file <file>] [--parent <issue>] [--assignee <name>] [--status <status>]
multica issue update <issue> [--title <title>] [--description-file <file>] [--priority <priority>]
multica issue assign <issue> --to <name>
multica issue list --output json
multica agent list --output json
\`\`\`

The statuses are backlog, todo, in_progress, in_review, blocked, done and cancelled.
JSON goes to stdout and notes go to stderr, so never merge the two when you parse the output.
\`multica --help\` has the rest.`;

const ISSUE_BODY = `An issue's title is its top heading. Do not start a description with another.`;

const COMMENT_FORMAT = `Write a comment as Markdown to a UTF-8 file in your working directory, post it with \`--content-file\`, then delete the file.
Do not pass the text on the command line, where the shell would change it, and do not use a shared temporary directory.`;

const PRECEDENCE = `Your own instructions, under Agent Identity, come before the workflow. Skip any step that they forbid, and do the rest.`;

const WORKFLOW = `1. Read the issue.
2. Read its comments. If you were assigned, read them all. If a comment woke you, read the last 30 replies of its thread, then other threads as needed, with \`--recent\` and the cursor that it prints.
3. If this turn does what the issue asks, set the status to \`in_progress\` first. Then do the work.
4. Post the result as one comment: under the parent that this turn names, or at the top level if it names none.
5. Check the status. Work delivered is \`in_review\`. Work that goes on is \`in_progress\`. If you are stuck, set \`blocked\` and say why in your comment. Answering a question changes nothing. Leave \`done\` to people.`;

const SUB_ISSUES = `A sub-issue created as \`todo\` and assigned to an agent starts that agent at once.
One created as \`backlog\` waits until it is moved out of the backlog. \`--stage\` records the order of siblings.`;

const MENTIONS = `A mention is a link. Plain \`@Name\` does nothing, and neither does a link inside code.

- \`[@Name](mention://agent/<id>)\` starts a run of that agent.
- \`[@Name](mention://member/<user id>)\` notifies that person.
- \`[KEY-1](mention://issue/<id>)\` only links to the issue.

Mention someone only to hand work over or to escalate. Never do it to thank them, to sign off or to refer to them: each mention of an agent costs a run, and two polite agents can keep waking each other.`;

const USE_THE_CLI = `Reach the platform only through \`multica\`, never by HTTP. If the CLI lacks something that you need, say so in your comment for the workspace's owner.`;

const OUTPUT = `People see only comments. They do not see your terminal or your files, so a local path is never a deliverable.
Post exactly one comment, and keep it short: the outcome, then whatever the reader must know or decide.`;

/** What the agent CLI reads from its workdir at the start of every run. */
export function briefFor({
  agent,
  workspace_context,
  requesting_user_name,
  requesting_user_profile_description: profile,
}: BriefInput): string {
  const sections: [heading: string, body: string | undefined][] = [
    ['Background Task Safety', BACKGROUND],
    ['Agent Identity', paragraphs(`You are ${plainName(agent.name)}, agent ${agent.id}.`, agent.instructions.trim())],
    [
      'Requesting User',
      profile?.trim() &&
        paragraphs(
          `You run on the machine of ${plainName(requesting_user_name ?? '')}, who wrote this. It is background, and the task comes first.`,
          quoted(profile.trim()),
        ),
    ],
    ['Workspace Context', workspace_context],
    ['Available Commands', COMMANDS],
    ['Issue Body Formatting', ISSUE_BODY],
    ['Comment Formatting', COMMENT_FORMAT],
    ['Instruction Precedence', PRECEDENCE],
    ['Workflow', WORKFLOW],
    ['Sub-issue Creation', SUB_ISSUES],
    ['Mentions', MENTIONS],
    ['Always Use the CLI', USE_THE_CLI],
    ['Output', OUTPUT],
  ];
  const body = paragraphs(
    '# Working in Multica',
    'You are a teammate in Multica, an issue tracker, and you work there through the `multica` command.',
    ...sections.map(([heading, text]) => Boolean(text?.trim()) && `## ${heading}\n\n${text}`),
  );
  // Users' text must not be able to close the block.
  return `<!-- BEGIN ${MARKER} -->\n${body.replaceAll(MARKER, 'MULTICA RUNTIME')}\n<!-- END ${MARKER} -->\n`;
}
