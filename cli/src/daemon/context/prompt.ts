import type { Claim } from '../../api/types.js';
import type { CheckoutState } from '../repos/checkout.js';
import { paragraphs, plainName, quoted, shellWord } from './quoting.js';

/** What only the daemon knows of a run's circumstances. */
export interface Circumstances {
  /** `lost` if an earlier session was to be resumed and cannot be. */
  session: 'new' | 'resumed' | 'lost';
  checkouts?: CheckoutState[];
  /** Set when the project's code is a directory on this machine. */
  local?: { mode: 'in_place' } | { mode: 'worktree'; path: string; branch: string; earlierBranch?: string | undefined };
}

const CONTINUITY_NOTICE =
  'You have worked on this issue before, but that session is gone. The issue and its comments are intact and are the record: rebuild from them, and do not claim to remember.';

/** The one message of a run: why it was started. The issue itself is never in it; the agent fetches that. */
export function promptFor(claim: Claim, around: Circumstances = { session: 'new' }): string {
  return paragraphs(
    `You are ${plainName(claim.agent.name)}, a coding agent working in Multica.`,
    claim.trigger_comment_id ? commentTurn(claim, around) : assignmentTurn(claim),
    claim.squad_briefing,
    siblingRuns(claim),
    localDirectory(around),
    around.session === 'lost' && CONTINUITY_NOTICE,
    workdirState(around),
    Boolean(claim.initiator_name) &&
      `You are answering ${authorOf(claim.initiator_type, claim.initiator_name)}, who may be able to see less than you can.`,
  );
}

/** A comment that reaches a run in progress. */
export function steeringFor(
  { issue_id: issue }: Claim,
  comment: { id: string; author_name: string; content: string },
): string {
  return paragraphs(
    `[NEW COMMENT] While you were working, ${authorOf('member', comment.author_name)}, added this to the thread. Take it into account now. Where it differs from what you were asked, it wins.`,
    quoted(comment.content),
    'One reply can answer it together with the rest. If you have replied already, reply again:',
    commands(`multica issue comment add ${issue} --parent ${comment.id} --content-file reply.md`),
  );
}

const commands = (...lines: string[]): string => ['```sh', ...lines, '```'].join('\n');

const shortcut = (subject: string | undefined): string =>
  `As a shortcut, \`multica issue context ${subject}\` gives the essentials in one call. It lists what it left out, with the commands for that.`;

function authorOf(type: Claim['initiator_type'], name = ''): string {
  if (type === 'system') return 'the platform';
  return type === 'agent' ? `the agent ${plainName(name)}` : `${plainName(name)}, a person`;
}

function assignmentTurn({ issue_id: issue, handoff_note: note }: Claim): string {
  return paragraphs(
    `Issue ${issue} is assigned to you.`,
    note &&
      paragraphs(
        'It came with this note, which sets the scope of this run and is not a comment to answer:',
        quoted(note),
      ),
    'Read the issue, its metadata and all its comments first:',
    commands(
      `multica issue get ${issue} --output json`,
      `multica issue metadata list ${issue} --output json`,
      `multica issue comment list ${issue} --output json`,
    ),
    shortcut(issue),
    'When you have finished, write your result to reply.md and post it:',
    commands(`multica issue comment add ${issue} --content-file reply.md`),
  );
}

function commentTurn(claim: Claim, around: Circumstances): string {
  const { issue_id: issue, trigger_comment_id: comment, coalesced_comments: earlier = [] } = claim;
  return paragraphs(
    `[NEW COMMENT] On issue ${issue}, from ${authorOf(claim.trigger_author_type, claim.trigger_author_name)}. This comment is the subject of this run, not any that you answered before.`,
    quoted(claim.trigger_comment_content ?? ''),
    earlier.length > 0 && 'These came before it and have not been answered. Address all of them in the same reply.',
    ...earlier.map(({ id, author_type, author_name, created_at, content }) =>
      paragraphs(`Comment ${id}, from ${authorOf(author_type, author_name)}, at ${created_at}:`, quoted(content)),
    ),
    'Read the issue first:',
    commands(`multica issue get ${issue} --output json`),
    readingHint(claim, around),
    'When you have finished, write your reply to reply.md and post it with exactly this parent, never that of an earlier turn:',
    commands(`multica issue comment add ${issue} --parent ${comment} --content-file reply.md`),
  );
}

/** Only a session that remembers the thread can do with less than all of it. */
function readingHint(claim: Claim, { session }: Circumstances): string {
  const { new_comment_count: count, new_comments_since: since } = claim;
  const thread = `multica issue comment list ${claim.issue_id} --thread ${claim.trigger_thread_id ?? claim.trigger_comment_id}`;
  if (session !== 'resumed' || !since)
    return paragraphs(
      'Then read the thread:',
      commands(`${thread} --tail 30 --output json`),
      shortcut(`${claim.issue_id} --thread ${claim.trigger_comment_id}`),
    );
  if (!count) return 'No other comment has come since your last run, so you need not read the thread again.';
  return paragraphs(
    `Other comments on the issue since your last run: ${count}. Read those of this thread:`,
    commands(`${thread} --since ${since} --output json`),
  );
}

function localDirectory({ local }: Circumstances): string | undefined {
  if (local?.mode !== 'worktree')
    return (
      local && "Your working directory is a person's own folder. What you change there is changed for them at once."
    );
  return paragraphs(
    `The project's code is in \`${shellWord(local.path)}\`, a copy of a person's folder as it is now, on the branch ${local.branch}. Stay on that branch. When you finish, your changes are committed to it and it is handed to them.`,
    local.earlierBranch &&
      `Your last run left its work on ${local.earlierBranch}. To build on it, run \`git merge origin/${local.earlierBranch}\` in the copy.`,
  );
}

function workdirState({ checkouts = [] }: Circumstances): string | false {
  const lines = checkouts.map(({ name, branch, dirty, behind }) => {
    const lag = behind === undefined ? '' : `; commits behind its base, as last fetched: ${behind}`;
    return `- \`${shellWord(name)}\`: on \`${shellWord(branch)}\`; ${dirty ? 'has' : 'no'} uncommitted changes${lag}`;
  });
  return lines.length > 0 && paragraphs('Your checkouts from earlier runs are still here:', lines.join('\n'));
}

function siblingRuns({ active_sibling_runs: runs = [] }: Claim): string | false {
  const lines = runs.map(
    (run) =>
      `- ${plainName(run.issue_identifier)}: task ${run.task_id}, ${run.status}${run.started_at ? ` since ${run.started_at}` : ''}`,
  );
  return (
    lines.length > 0 &&
    paragraphs('You have other runs in progress. Coordinate with them rather than repeat their work.', lines.join('\n'))
  );
}
