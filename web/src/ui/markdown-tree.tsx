import MarkdownIt, { type Token } from 'markdown-it';
import { createElement, Fragment, type ComponentType, type ReactNode } from 'react';
import { t } from './texts';

/** The server finds mentions with the same parser, so a chip is shown exactly where it saw one. */
const parser = new MarkdownIt({ linkify: true });
// Or "README.md" would be a link to a host in Moldova.
parser.linkify.set({ fuzzyLink: false });

/** Markup below this depth is dropped and its text kept, since a browser cannot draw thousands of levels. */
const DEEPEST = 40;
/** Text with more pieces of markup is shown as it was typed, since drawing them would freeze the page. */
const MOST_TOKENS = 100_000;
const TICK_BOX = /^\[([ xX])\] /;

export interface Parts {
  Anchor: ComponentType<{ href: string; title?: string; children?: ReactNode }>;
  Picture: ComponentType<{ src: string; alt: string; title?: string }>;
}

/** Markdown as React elements. No HTML is ever made or parsed. */
export function elementsOf(text: string, parts: Parts): ReactNode {
  const tokens = parser.parse(text, {});
  const count = tokens.reduce((sum, token) => sum + 1 + (token.children?.length ?? 0), 0);
  return count > MOST_TOKENS ? <pre tabIndex={0}>{text}</pre> : draw(tokens, parts);
}

const attribute = (token: Token, name: string): string | undefined => token.attrGet(name)?.toString();

function draw(tokens: Token[], parts: Parts): ReactNode[] {
  const open: { token: Token; siblings: ReactNode[] }[] = [];
  let nodes: ReactNode[] = [];
  let depth = 0;
  for (const [key, token] of tokens.entries()) {
    depth += token.nesting;
    if (token.nesting === 0) {
      const startsItem = token.type === 'inline' && tokens[key - 2]?.type === 'list_item_open';
      nodes.push(leaf(token, key, parts, startsItem));
    } else if (token.nesting === 1 && depth <= DEEPEST) {
      open.push({ token, siblings: nodes });
      nodes = [];
    } else if (token.nesting === -1 && depth < DEEPEST) {
      const parent = open.pop()!;
      parent.siblings.push(container(parent.token, key, parts, nodes));
      nodes = parent.siblings;
    }
  }
  return nodes;
}

function container(token: Token, key: number, { Anchor }: Parts, children: ReactNode[]): ReactNode {
  if (token.hidden) return <Fragment key={key}>{children}</Fragment>;
  if (token.type === 'link_open') {
    return (
      <Anchor key={key} href={attribute(token, 'href') ?? ''} title={attribute(token, 'title')}>
        {children}
      </Anchor>
    );
  }
  const textAlign = attribute(token, 'style')?.replace('text-align:', '');
  const tabIndex = token.tag === 'table' ? 0 : undefined;
  return createElement(token.tag, { key, tabIndex, start: attribute(token, 'start'), style: { textAlign } }, children);
}

function leaf(token: Token, key: number, parts: Parts, startsItem: boolean): ReactNode {
  const { type, content, children } = token;
  switch (type) {
    case 'inline': {
      const nodes = draw(children ?? [], parts);
      const tick = startsItem && typeof nodes[0] === 'string' && TICK_BOX.exec(nodes[0]);
      if (!tick) return <Fragment key={key}>{nodes}</Fragment>;
      return (
        <Fragment key={key}>
          <input type="checkbox" checked={tick[1] !== ' '} disabled aria-label={t.checklistItem} />{' '}
          {nodes.with(0, tick.input.replace(TICK_BOX, ''))}
        </Fragment>
      );
    }
    case 'fence':
    case 'code_block':
      return (
        <pre key={key} tabIndex={0}>
          <code>{content}</code>
        </pre>
      );
    case 'code_inline':
      return <code key={key}>{content}</code>;
    case 'image':
      return (
        <parts.Picture key={key} src={attribute(token, 'src') ?? ''} alt={content} title={attribute(token, 'title')} />
      );
    case 'softbreak':
    case 'hardbreak':
      return <br key={key} />;
    case 'hr':
      return <hr key={key} />;
    default:
      return content;
  }
}
