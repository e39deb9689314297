import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { codeBlock, codeSpan } from '../../platform/text.js';
import { labelledLinks } from './links.js';
import { parseMentions } from './mentions.js';

const ID = '0198c0de-aaaa-7bbb-8ccc-ddddeeeeffff';
const link = `[@Ada](mention://agent/${ID})`;
const ada = [{ type: 'agent', id: ID }];

it.each([
  ['a link is a mention', `Hi ${link}!`, ada],
  ['the label needs no @, and may hold brackets', `[Ada [QA]](mention://agent/${ID})`, ada],
  ['ids are compared without case, and repeats count once', `${link} [@A](mention://agent/${ID.toUpperCase()})`, ada],
  ['a link in a block quote is one', `> ${link}`, ada],
  ['a link in a table or beside HTML is one', `<div>\n${link}\n</div>`, ada],
  ['Windows line endings change nothing', `\`\`\`\r\ncode\r\n\`\`\`\r\n${link}\r\n`, ada],
  ['plain text is not', '@Ada', []],
  ['a code span is not', `\`${link}\``, []],
  ['a fenced block is not', `~~~\n${link}\n~~~`, []],
  ['an indented block is not', `Example:\n\n    ${link}`, []],
  ['an escaped link is not', `\\${link}`, []],
  ['an image is not', `!${link}`, []],
  ['an empty label is not', `[](mention://agent/${ID})`, []],
  ['a label on two lines is not', `[@A\nda](mention://agent/${ID})`, []],
  ['types are lower case', `[@Ada](mention://Agent/${ID})`, []],
  ['an issue is only a link', `[X-1](mention://issue/${ID})`, []],
  ['a malformed agent id is kept, to be reported', '[@Ada](mention://agent/nope)', [{ type: 'agent', id: 'nope' }]],
  ['the order is that of appearance', `[@all](mention://all/all) ${link}`, [{ type: 'all', id: 'all' }, ...ada]],
])('%s', (_rule, text, expected) => expect(parseMentions(text)).toEqual(expected));

it('finds no mention in any text that has been quoted as code', () => {
  const text = fc
    .array(fc.constantFrom(link, '`', '```', '~~~', '\n', '\r', '\n\n', ' ', '\\', '> '))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (quoted) =>
      expect(parseMentions(`Said ${codeSpan(`x${quoted}`)}.\n\n${codeBlock(quoted)}`)).toEqual([]),
    ),
    { seed: 1, numRuns: 500 },
  );
});

const MARKUP = [
  link,
  '[a]',
  '[a]: mention://agent/defined\n',
  '<mention://agent/auto>',
  '](mention://agent/tail)',
  'word',
]
  .concat('[ ] ![ ( ) * ** _ ~~ ` ``` \\ &amp; | -|- # <b>'.split(' '))
  .concat(['\n', '\r\n', '\n\n', ' ', '    ', '> ', '- ']);
const markup = fc.array(fc.constantFrom(...MARKUP), { size: 'medium' }).map((parts) => parts.join(''));

it('finds the links that a whole parse, such as the web app makes, has in its tree', () => {
  const whole = new MarkdownIt();
  const linksIn = (tokens) =>
    tokens.flatMap((token, i) => {
      if (token.type !== 'link_open') return [];
      const end = tokens.findIndex(({ type }, j) => j > i && type.startsWith('link_'));
      const label = tokens.slice(i + 1, end);
      const isLabelled = label.some(({ content }) => content.trim()) && !label.some(({ type }) => /break/.test(type));
      return tokens[end].type === 'link_close' && isLabelled ? token.attrGet('href') : [];
    });
  fc.assert(
    fc.property(markup, (text) => {
      const expected = whole.parse(text, {}).flatMap((block) => linksIn(block.children ?? []));
      expect([...labelledLinks(text)]).toEqual([...new Set(expected)]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it('finds a mention that opens the text, whatever follows it and however its lines end', () => {
  fc.assert(
    fc.property(markup, (rest) => {
      const text = `${link}\n\n${rest}`;
      expect(parseMentions(text)[0]).toEqual(ada[0]);
      expect(parseMentions(text.replace(/\r?\n/g, '\r\n'))).toEqual(parseMentions(text));
    }),
    { seed: 1, numRuns: 300 },
  );
});
