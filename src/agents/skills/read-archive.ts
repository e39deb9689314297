import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { invalid, messageOf, Refusal } from '../../platform/errors.js';
import type { SkillContent } from './skill-content.js';
import { readSkillFolder } from './skill-folder.js';

const MAX_ENTRIES = 10_000;
const [FILE_TYPE_MASK, SYMLINK] = [0o170000, 0o120000];

/** yauzl refuses names that are absolute or hold `..`, and content that outgrows its declared size. */
export async function readArchive(archive: Buffer, filename: string): Promise<SkillContent> {
  try {
    const zip = await promisify<Buffer, yauzl.Options, ZipFile>(yauzl.fromBuffer)(archive, { lazyEntries: true });
    if (zip.entryCount > MAX_ENTRIES)
      throw invalid(`The archive has more than ${MAX_ENTRIES.toLocaleString('en')} entries.`);
    const open = promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
    const files = (await entriesOf(zip))
      .filter(({ fileName }) => !fileName.endsWith('/'))
      .map((entry) => ({
        path: entry.fileName.replace(/^(\.\/)+/, ''),
        isSymlink: ((entry.externalFileAttributes >>> 16) & FILE_TYPE_MASK) === SYMLINK,
        size: entry.uncompressedSize,
        read: async () => buffer(await open(entry)),
      }));
    return await readSkillFolder(files, filename.replace(/\.(zip|skill)$/i, '') || 'skill');
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : invalid(`${filename || 'The file'} is not a usable zip archive: ${messageOf(error)}`);
  }
}

function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  return new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => {
      entries.push(entry);
      zip.readEntry();
    });
    zip.on('end', () => resolve(entries)).on('error', reject);
    zip.readEntry();
  });
}
