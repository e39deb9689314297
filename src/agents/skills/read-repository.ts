import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { unescape } from 'node:querystring';
import { buffer } from 'node:stream/consumers';
import git, { type HttpClient } from 'isomorphic-git';
import { invalid, messageOf, Refusal } from '../../platform/errors.js';
import type { Outbound } from '../../platform/outbound/outbound.js';
import { checkExpansion } from './pack-size.js';
import type { SkillContent } from './skill-content.js';
import { readSkillFolder, type SourceFile } from './skill-folder.js';

const TIMEOUT_SECONDS = 45;
const MAX_DOWNLOAD_MIB = 32;
const MAX_ENTRIES = 50_000;
const MAX_PATH_CHARACTERS = 1000;
const CATALOGUES = /(^|\.)(skills\.sh|clawhub\.(ai|com))$/;

/** A repository's address, and what follows `/tree/` in a link to one of its folders: a ref, then a path. */
function parseRepositoryLink(link: string): { remote: string; rest: string } {
  const text = link.includes('://') ? link : `https://${link}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw invalid('url must be a git repository, such as https://github.com/team/skills.');
  if (url.username || url.password)
    throw invalid('url must not hold a password or token, since it is kept with the skill. Upload an archive instead.');
  if (CATALOGUES.test(url.hostname))
    throw invalid("Skill catalogues are not supported. Give the skill's git URL, or upload an archive.");
  const [, repository = url.pathname, rest = ''] =
    /^(\/[^/]+\/.+?)(?:\/-)?\/(?:tree|blob)\/(.+)$/.exec(url.pathname) ?? [];
  return {
    remote: url.origin + repository.replace(/\/+$/, ''),
    rest: unescape(rest).replace(/\/skill\.md$|\/+$/i, ''),
  };
}

/** Fetches one commit, with no history and no checkout, through the address rule. */
export async function readRepository(outbound: Outbound, link: string): Promise<SkillContent> {
  const { remote: url, rest } = parseRepositoryLink(link);
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const { http, refusal } = guardedClient(outbound, signal);
  const repo = { fs, gitdir: await fs.promises.mkdtemp(join(tmpdir(), 'multica-import-')), cache: {} };
  try {
    const { ref, folder } = await splitRef(http, url, rest);
    await git.init({ ...repo, bare: true });
    await git.addRemote({ ...repo, remote: 'origin', url });
    const { fetchHead } = await git.fetch({ ...repo, http, url, ref, remoteRef: ref, depth: 1, singleBranch: true });
    if (!fetchHead) throw invalid('The repository is empty.');
    const { oid } = await git.readTree({ ...repo, oid: fetchHead, filepath: folder || undefined }).catch(() => {
      throw invalid(`The repository has no folder ${folder}.`);
    });
    return await readSkillFolder(await filesUnder(repo, oid), posix.basename(folder || url, '.git'));
  } catch (error) {
    if (signal.aborted)
      throw new Refusal('upstream', `${url} did not send the repository within ${TIMEOUT_SECONDS} seconds.`);
    throw (
      refusal() ??
      (error instanceof Refusal
        ? error
        : new Refusal('upstream', `${url} could not be read as a public git repository: ${messageOf(error)}`))
    );
  } finally {
    await fs.promises.rm(repo.gitdir, { recursive: true, force: true });
  }
}

/** A branch's name can hold slashes, so only the repository can say where it ends and the folder begins. */
async function splitRef(http: HttpClient, url: string, rest: string): Promise<{ ref: string; folder: string }> {
  if (!rest) return { ref: 'HEAD', folder: '' };
  const names = (await git.listServerRefs({ http, url, protocolVersion: 1 })).map(({ ref }) =>
    ref.replace(/^refs\/(heads|tags)\//, ''),
  );
  const commit = /^[0-9a-f]{40}(?=\/|$)/.exec(rest) ?? [];
  const [ref] = [...names, ...commit]
    .filter((name) => `${rest}/`.startsWith(`${name}/`))
    .sort((a, b) => b.length - a.length);
  if (!ref) throw invalid(`The repository has no branch or tag at the start of "${rest}".`);
  return { ref, folder: rest.slice(ref.length + 1) };
}

async function filesUnder(
  repo: { fs: typeof fs; gitdir: string; cache: object },
  rootOid: string,
): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  const folders = [{ oid: rootOid, prefix: '' }];
  for (const folder of folders) {
    for (const { type, mode, path, oid } of (await git.readTree({ ...repo, oid: folder.oid })).tree) {
      if (folder.prefix.length + path.length > MAX_PATH_CHARACTERS)
        throw invalid('The repository has a path of more than 1,000 characters.');
      const read = async (): Promise<Uint8Array> => (await git.readBlob({ ...repo, oid })).blob;
      if (type === 'tree') folders.push({ oid, prefix: `${folder.prefix}${path}/` });
      else if (type === 'blob') files.push({ path: folder.prefix + path, isSymlink: mode === '120000', read });
    }
    if (files.length + folders.length > MAX_ENTRIES)
      throw invalid("The repository has more than 50,000 files. Link to the skill's own folder.");
  }
  return files;
}

/** The git library turns errors into its own, so a refusal of ours is kept aside. */
function guardedClient(
  outbound: Outbound,
  signal: AbortSignal,
): { http: HttpClient; refusal: () => Refusal | undefined } {
  let refused: Refusal | undefined;
  const request: HttpClient['request'] = async ({ url, method = 'GET', headers = {}, body }) => {
    const response = await outbound.request(new URL(url), {
      method,
      headers,
      body: body && (await buffer(body)),
      signal,
    });
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_DOWNLOAD_MIB * 1024 * 1024)
        throw invalid(`The repository is larger than ${MAX_DOWNLOAD_MIB} MiB. Upload the skill as an archive.`);
    }
    const { statusCode = 0, statusMessage = '' } = response;
    if (method === 'POST' && statusCode === 200) await checkExpansion(Buffer.concat(chunks));
    return {
      url,
      statusCode,
      statusMessage,
      headers: response.headers as Record<string, string>,
      body: chunks as unknown as AsyncIterableIterator<Uint8Array>,
    };
  };
  return {
    refusal: () => refused,
    http: {
      request: (options) =>
        request(options).catch((error: unknown) => {
          if (error instanceof Refusal) refused = error;
          throw error;
        }),
    },
  };
}
