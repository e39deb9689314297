import { constants, ftruncateSync, lstatSync, rmdirSync, rmSync, unlinkSync, writeFileSync, writeSync } from 'node:fs';
import { join, relative } from 'node:path';
import { codeOf } from '../../errors.js';
import { inFolder, isObstacle, withFile } from '../files/no-follow.js';
import { isWithin, realPathOf } from '../files/paths.js';
import { readRecord, writeRecord } from '../files/records.js';
import { withBlock, withoutBlock } from './brief-block.js';

export interface Manifest {
  directory: string;
  brief?: { path: string; created: boolean } | undefined;
  files: string[];
  folders: string[];
}

/**
 * What the daemon has written into a working directory. The list is kept outside it, so that the daemon takes away
 * exactly its own files, even after a crash, and never overwrites anyone else's.
 */
export class PlacedFiles {
  private readonly manifest: Manifest;

  constructor(
    private readonly directory: string,
    private readonly manifestPath: string,
  ) {
    this.manifest = readRecord<Manifest>(manifestPath) ?? { directory, files: [], folders: [] };
  }

  isTaken(path: string): boolean {
    return this.attempt(path, (target) => void lstatSync(target));
  }

  /** Writes those of the files that nothing is in the way of, and gives their paths. */
  add(files: Map<string, string>): Set<string> {
    const { manifest } = this;
    const free = [...files].filter(([path]) => !this.isTaken(path));
    const earlier = manifest.files;
    manifest.files = [...earlier, ...free.map(([path]) => path)];
    this.save();
    const written = free.flatMap(([path, text]) => {
      // The bundle carries no file modes, and a skill's script must be able to run.
      const options = { flag: 'wx', mode: text.startsWith('#!') ? 0o755 : 0o644 };
      const onCreate = (folder: string): void => void manifest.folders.push(folder);
      return this.attempt(path, (target) => writeFileSync(target, text, options), onCreate) ? [path] : [];
    });
    manifest.files = [...earlier, ...written];
    this.save();
    return new Set(written);
  }

  /** False if something other than a file of this directory has the brief's name. */
  writeBrief(name: string, block: string): boolean {
    // Repositories often link one brief file to another.
    const real = realPathOf(join(this.directory, name));
    const path =
      real && real !== this.directory && isWithin(this.directory, real) ? relative(this.directory, real) : name;
    if (this.manifest.brief?.path !== path) this.removeBrief();
    const isNew = !this.isTaken(path);
    this.manifest.brief = { path, created: isNew || (this.manifest.brief?.created ?? false) };
    this.save();
    return this.attempt(path, (target) => {
      if (isNew) writeFileSync(target, withBlock(undefined, block), { flag: 'wx' });
      else rewrite(target, (bytes) => withBlock(bytes, block));
    });
  }

  /** Takes away all but the brief, which is replaced where it stands. */
  clear(): void {
    const { manifest } = this;
    for (const path of manifest.files.splice(0)) this.attempt(path, unlinkSync);
    manifest.folders = manifest.folders
      .toReversed()
      .filter((path) => !this.attempt(path, rmdirSync) && this.isTaken(path))
      .reverse();
  }

  /** Leaves the directory as if the daemon had never written to it. */
  restore(): void {
    this.clear();
    this.removeBrief();
    rmSync(this.manifestPath, { force: true });
  }

  private removeBrief(): void {
    const { brief } = this.manifest;
    this.manifest.brief = undefined;
    if (!brief) return;
    this.attempt(brief.path, (target) => {
      if (rewrite(target, withoutBlock).length === 0 && brief.created) unlinkSync(target);
    });
  }

  private attempt(path: string, use: (target: string) => void, onCreate?: (folder: string) => void): boolean {
    try {
      inFolder(this.directory, path, use, onCreate);
      return true;
    } catch (error) {
      if (isObstacle(error) || ['ENOENT', 'ENOTEMPTY', 'EPERM'].includes(codeOf(error) ?? '')) return false;
      throw error;
    }
  }

  private save(): void {
    writeRecord(this.manifestPath, this.manifest);
  }
}

/** In place, so that the file keeps its mode and owner, and the user's part of it is never absent from the disk. */
const rewrite = (path: string, change: (bytes: Buffer) => Buffer): Buffer =>
  withFile(path, constants.O_RDWR, (descriptor, before) => {
    const after = change(before);
    if (after.equals(before)) return after;
    writeSync(descriptor, after, 0, after.length, 0);
    ftruncateSync(descriptor, after.length);
    return after;
  });
