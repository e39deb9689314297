import type { Claim } from '../../api/types.js';
import { paragraphs, plainName, quoted } from './quoting.js';

/** The one message of a run: why it was started. The issue itself is never in it; the agent fetches that. */
export function promptFor(claim: Claim): string {
  return paragraphs(
    `You are ${plainName(claim.agent.name)}, a coding agent working in Multica.`,
    claim.trigger_comment_id ? commentTurn(claim) : assignmentTurn(claim),
    claim.squad_briefing,
    siblingRuns(claim),
    Boolean(claim.prior_work_dir) &&
      'You have worked on this issue before, but this is a new session in a new directory. The issue and its comments are intact and are the record: rebuild from them, and do not claim to remember.',
    Boolean(claim.initiator_name) &&
      `You are answering ${authorOf(claim.initiator_type, claim.initiator_name)}, who may be able to see less than you can.`,
  );
}

const commands = (...lines: string[]): string => ['```sh', ...lines, '```'].join('\n');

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
    'Read the issue and all its comments first:',
    commands(`multica issue get ${issue} --output json`, `multica issue comment list ${issue} --output json`),
    'When you have finished, write your result to reply.md and post it:',
    commands(`multica issue comment add ${issue} --content-file reply.md`),
  );
}

function commentTurn(claim: Claim): string {
  const { issue_id: issue, trigger_comment_id: comment, coalesced_comments: earlier = [] } = claim;
  const readThread = `multica issue comment list ${issue} --thread ${claim.trigger_thread_id ?? comment} --tail 30 --output json`;
  return paragraphs(
    `[NEW COMMENT] On issue ${issue}, from ${authorOf(claim.trigger_author_type, claim.trigger_author_name)}. This comment is the subject of this run, not any that you answered before.`,
    quoted(claim.trigger_comment_content ?? ''),
    earlier.length > 0 && 'These came before it and have not been answered. Address all of them in the same reply.',
    ...earlier.map(({ id, author_type, author_name, created_at, content }) =>
      paragraphs(`Comment ${id}, from ${authorOf(author_type, author_name)}, at ${created_at}:`, quoted(content)),
    ),
    'Read the issue and the thread first:',
    commands(`multica issue get ${issue} --output json`, readThread),
    'When you have finished, write your reply to reply.md and post it with exactly this parent, never that of an earlier turn:',
    commands(`multica issue comment add ${issue} --parent ${comment} --content-file reply.md`),
  );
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
