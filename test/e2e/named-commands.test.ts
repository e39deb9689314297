import { expect, it } from '@jest/globals';
import { briefFor } from '../../cli/src/daemon/context/brief.js';
import { promptFor } from '../../cli/src/daemon/context/prompt.js';
import { multica } from '../support/server-process.js';

const claim = { issue_id: 'ID', agent: { id: 'ID', name: 'Ada', instructions: '' }, repos: [{ url: 'URL' }] };
const byComment = { ...claim, trigger_comment_id: 'ID', new_comment_count: 1, new_comments_since: 'TIME' };

it('the brief and the prompts name only commands and flags that exist', async () => {
  const texts = [briefFor(claim), promptFor(claim), promptFor(byComment), promptFor(byComment, { session: 'resumed' })];
  const lines = new Set(texts.join('\n').match(/(?<=^|`)multica [a-z][^`\n]*/gm));
  expect(lines.size).toBeGreaterThan(15);
  const unknown = [];
  for (const line of lines) {
    const words = /^multica ([a-z][a-z -]*?)(?= --| [^a-z]|$)/.exec(line)[1].split(' ');
    const { failed, stdout } = await multica([...words, '--help'], { HOME: '/nonexistent' });
    if (failed || !(line.match(/--[a-z-]+/g) ?? []).every((flag) => stdout.includes(flag))) unknown.push(line);
  }
  expect(unknown).toEqual([]);
});
