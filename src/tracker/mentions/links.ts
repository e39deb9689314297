// 1 MiB of Markdown can make millions of tokens. This parser forgets each one once it has been looked at.
import MarkdownIt, { type Token } from 'markdown-it';

// Neither decides what is a link, and both go back to earlier tokens.
const markdown = new MarkdownIt().disable(['emphasis', 'strikethrough']);

interface Listeners {
  onParagraph(text: string): void;
  onToken(token: Token): void;
}

markdown.block.State = class extends MarkdownIt.StateBlock {
  override push(...token: Parameters<InstanceType<typeof MarkdownIt.StateBlock>['push']>): Token {
    const earlier = this.tokens.pop();
    if (earlier?.type === 'inline') (this.env.listeners as Listeners).onParagraph(earlier.content);
    return super.push(...token);
  }
};

markdown.inline.State = class extends MarkdownIt.StateInline {
  /** The tokens of an image's description go to another list. */
  private readonly outermost = this.tokens;

  override push(...token: Parameters<InstanceType<typeof MarkdownIt.StateInline>['push']>): Token {
    if (this.pending) this.pushPending();
    for (const earlier of this.tokens.splice(0))
      if (this.tokens === this.outermost) (this.env.listeners as Listeners).onToken(earlier);
    this.tokens_meta.pop();
    return super.push(...token);
  }
};

/** The targets of links whose label is some text on one line, in order and each once. */
export function labelledLinks(text: string): Set<string> {
  const targets = new Set<string>();
  const paragraphs: string[] = [];
  let link: { href: string; hasLabel: boolean } | undefined;
  const listeners: Listeners = {
    onParagraph: (paragraph) => /[[<]/.test(paragraph) && paragraphs.push(paragraph),
    onToken(token) {
      if (token.type === 'link_open') link = { href: String(token.attrGet('href')), hasLabel: false };
      else if (token.type.endsWith('break')) link = undefined;
      else if (link && token.type !== 'link_close') link.hasLabel ||= /\S/.test(token.content);
      else if (link) {
        if (link.hasLabel) targets.add(link.href);
        link = undefined;
      }
    },
  };
  // Paragraphs are read last, since a link may be defined after it is used.
  const env = { listeners };
  markdown.parse(text, env);
  for (const paragraph of paragraphs) {
    const last: Token[] = [];
    markdown.inline.parse(paragraph, markdown, env, last);
    for (const token of last) listeners.onToken(token);
  }
  return targets;
}
