// Fails on a link to a page, heading or source file that does not exist, and on a page that the manual's contents leave out.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import GithubSlugger from 'github-slugger';
import MarkdownIt from 'markdown-it';

const CONTENTS = 'docs/README.md';
const SOURCE_PATH = /^(src|cli|web|test|scripts|deploy)\/[\w./-]+$/;

function read(page: string): { anchors: string[]; links: string[] } {
  const tokens = new MarkdownIt().parse(readFileSync(page, 'utf8'), {});
  const inline = tokens.flatMap(({ children }) => children ?? []);
  const slugger = new GithubSlugger();
  const headings = tokens.filter((_token, index) => tokens[index - 1]?.type === 'heading_open');
  return {
    anchors: headings.map(({ children }) => slugger.slug(children!.map(({ content }) => content).join(''))),
    links: inline
      .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
      .map(String)
      .filter((link) => !URL.canParse(link))
      .map((link) => (link.startsWith('#') ? page + link : join(dirname(page), link)))
      .concat(
        inline.flatMap(({ type, content }) => (type === 'code_inline' && SOURCE_PATH.test(content) ? content : [])),
      ),
  };
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

const manual = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? join('docs', name) : []));
const pages = new Map([...manual, 'README.md', 'CHANGELOG.md', 'web/README.md'].map((page) => [page, read(page)]));

for (const [page, { links }] of pages) {
  for (const link of links) {
    const [file = '', anchor] = link.split('#');
    if (!existsSync(file) || (anchor && !pages.get(file)?.anchors.includes(anchor)))
      fail(`${page} links to ${link}, which does not exist.`);
  }
}
for (const page of manual) {
  if (page !== CONTENTS && !pages.get(CONTENTS)?.links.includes(page)) fail(`${CONTENTS} does not list ${page}.`);
}
