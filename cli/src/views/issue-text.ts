import type { Directory } from '../api/directory.js';
import { withPlainMentions } from '../api/mentions.js';
import type { Comment, Issue, Schemas } from '../api/types.js';
import { minute, oneLine, printable } from './table.js';

/** Other people's text is indented, so that it cannot pass for a heading of ours. */
const indented = (text: string): string => printable(text).replace(/^(?=.)/gm, '    ');

const item = (text: string): string => `  ${oneLine(text)}`;

const section = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? [[heading, ...lines].join('\n')] : [];

function issueLine(issue: Schemas['RelatedIssueDto'], directory: Directory): string {
  const { identifier, title, status, stage, assignee_type, assignee_id } = issue;
  const facts = [status, stage && `stage ${stage}`, directory.label(assignee_type, assignee_id)].filter(Boolean);
  return oneLine(`${identifier} ${title} (${facts.join(', ')})`);
}

const attachmentLine = ({ id, filename }: Schemas['AttachmentDto']): string => item(`${id} ${filename}`);

const issueSections = (issue: Issue, directory: Directory): string[] => [
  issueLine(issue, directory),
  ...section('DESCRIPTION', issue.description ? [indented(issue.description)] : []),
  ...section('LABELS', issue.labels?.map(({ name }) => item(name)) ?? []),
  ...section(
    'METADATA',
    Object.entries(issue.metadata).map(([key, value]) => item(`${key} = ${JSON.stringify(value)}`)),
  ),
  ...section('ATTACHMENTS', issue.attachments?.map(attachmentLine) ?? []),
];

function commentText(comment: Comment, directory: Directory): string {
  const { id, author_type, author_id, created_at, reply_count, content, attachments } = comment;
  const replies = reply_count ? `, replies: ${reply_count}` : '';
  return [
    item(`${directory.label(author_type, author_id)}, ${minute(created_at)}, ${id}${replies}`),
    indented(content),
    ...attachments.map((attachment) => item(`attached: ${attachmentLine(attachment)}`)),
  ].join('\n');
}

/** For a person to read. `comments` are oldest first. */
export function issueText(issue: Issue, comments: Comment[], directory: Directory): string {
  const threadOf = new Map<string, string[]>();
  for (const comment of comments) {
    const thread = threadOf.get(comment.parent_id ?? '') ?? [];
    thread.push(commentText({ ...comment, content: withPlainMentions(comment.content) }, directory));
    threadOf.set(comment.id, thread);
  }
  const threads = [...new Set(threadOf.values())].flatMap((thread) => section('THREAD', [thread.join('\n\n')]));
  return [...issueSections(issue, directory), ...threads].join('\n\n');
}

/** For an agent, which needs the ids in mentions. */
export function contextText(
  { issue, parent, children, thread, other_threads, omitted }: Schemas['IssueContextDto'],
  directory: Directory,
): string {
  const relative = (related: Schemas['RelatedIssueDto']): string => item(issueLine(related, directory));
  const shown = (comment: Comment): string => commentText(comment, directory);
  return [
    ...issueSections(issue, directory),
    ...section('PARENT', parent ? [relative(parent)] : []),
    ...section('SUB-ISSUES', children.map(relative)),
    ...section('THREAD', thread.map(shown)),
    ...section('OTHER THREADS', other_threads.map(shown)),
    ...section(
      'LEFT OUT',
      omitted.map(({ what, command }) => item(`${what}: ${command}`)),
    ),
  ].join('\n\n');
}
