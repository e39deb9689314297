import type { Directory } from '../api/directory.js';
import type { Comment, Schemas } from '../api/types.js';
import { minute, oneLine, printable } from './table.js';

type Context = Schemas['IssueContextDto'];

/** Other people's text is indented, so that it cannot pass for a heading of ours. */
const indented = (text: string): string => printable(text).replace(/^(?=.)/gm, '    ');

const section = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? [[heading, ...lines].join('\n')] : [];

export function contextText(
  { issue, parent, children, thread, other_threads, omitted }: Context,
  directory: Directory,
): string {
  const issueLine = ({
    identifier,
    title,
    status,
    stage,
    assignee_type,
    assignee_id,
  }: Schemas['RelatedIssueDto']): string => {
    const facts = [status, stage && `stage ${stage}`, directory.label(assignee_type, assignee_id)].filter(Boolean);
    return oneLine(`${identifier} ${title} (${facts.join(', ')})`);
  };
  const commentLines = ({ id, author_type, author_id, created_at, reply_count, content }: Comment): string[] => [
    `  ${oneLine(directory.label(author_type, author_id))}, ${minute(created_at)}, ${id}${reply_count ? `, replies: ${reply_count}` : ''}`,
    indented(content),
  ];
  const item = (text: string): string => `  ${oneLine(text)}`;
  return [
    issueLine(issue),
    ...section('DESCRIPTION', issue.description ? [indented(issue.description)] : []),
    ...section('LABELS', issue.labels?.map(({ name }) => item(name)) ?? []),
    ...section(
      'METADATA',
      Object.entries(issue.metadata).map(([key, value]) => item(`${key} = ${JSON.stringify(value)}`)),
    ),
    ...section('ATTACHMENTS', issue.attachments?.map(({ id, filename }) => item(`${id} ${filename}`)) ?? []),
    ...section('PARENT', parent ? [item(issueLine(parent))] : []),
    ...section('SUB-ISSUES', children.map(issueLine).map(item)),
    ...section('THREAD', thread.flatMap(commentLines)),
    ...section('OTHER THREADS', other_threads.flatMap(commentLines)),
    ...section(
      'LEFT OUT',
      omitted.map(({ what, command }) => item(`${what}: ${command}`)),
    ),
  ].join('\n\n');
}
