import type { Api } from './api.js';
import { Directory, type Teammate } from './directory.js';

const MENTION = /\[@((?:[^[\]\\\n]|\\.){1,1000})\]\(mention:\/\/\w+\/([\w-]+)\)/g;

const mentionOf = ({ type, id, name }: Teammate): string =>
  `[@${name.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>&]/g, '\\$&')}](mention://${type}/${id})`;

const unescaped = (label: string): string => label.replace(/\\(.)/g, '$1');

/** Starts a comment with mentions of those named. */
export async function withMentions(api: Api, text: string, names: string[] = []): Promise<string> {
  if (names.length === 0) return text;
  const directory = await Directory.load(api);
  // A heading, list or code fence means what it does only at the start of a line.
  return names.map((name) => mentionOf(directory.find(name))).join(' ') + (/^\p{L}/u.test(text) ? ' ' : '\n\n') + text;
}

/** The name that a text gives to each id that it mentions. */
export const mentionsIn = (text: string): Map<string, string> =>
  new Map([...text.matchAll(MENTION)].map(([, label, id]) => [id!, unescaped(label!)]));

/** With each mention as `@Ada`, for reading. */
export const withPlainMentions = (text: string): string =>
  text.replace(MENTION, (_link, label: string) => `@${unescaped(label)}`);

/** Those whose name is typed after an `@`, as if that mentioned them, and whom the text does not mention. */
export async function namedButNotMentioned(api: Api, text: string): Promise<Teammate[]> {
  const typed = new Set(text.toLowerCase().match(/(?<=(?:^|\s)@)[\p{L}\p{N}_-]+/gu));
  if (typed.size === 0) return [];
  // This is only advice, so failing to get it must not stop the comment.
  const [directory, mentioned] = [await Directory.load(api).catch(() => undefined), mentionsIn(text)];
  return (directory?.teammates ?? []).filter(
    ({ id, name }) => typed.has(name.toLowerCase().split(' ')[0]!) && !mentioned.has(id),
  );
}
