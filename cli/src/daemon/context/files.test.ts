import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { parse } from 'yaml';
import { asBlock, withBlock, withoutBlock } from './brief-block.js';
import { PlacedFiles } from './placed-files.js';
import { layOutSkills } from './skills.js';
import { writeContext } from './write-context.js';

const [BEGIN, , END] = asBlock('').split('\n');
const skill = (name: string, content = 'Body', files = []) => ({
  id: name,
  name,
  description: 'About',
  content,
  files,
});

describe("the brief's block", () => {
  it("is written once however often it is written, and leaves the user's bytes as they were", () => {
    fc.assert(
      fc.property(fc.uint8Array(), fc.string(), (bytes, text) => {
        const [file, block] = [Buffer.from(bytes), asBlock(text)];
        expect(withBlock(withBlock(file, asBlock('earlier')), block)).toEqual(withBlock(file, block));
        expect(withoutBlock(withBlock(file, block))).toEqual(file);
      }),
      { seed: 1 },
    );
  });

  it("takes no marker inside a line of the user's file, or anywhere in its own text, for its edge", () => {
    const textOf = (...pieces: string[]) =>
      fc.array(fc.constantFrom(...pieces, END, 'é', ' ', '\n', '\r\n')).map((parts) => parts.join(''));
    fc.assert(
      fc.property(textOf(`see ${BEGIN}`, `${BEGIN} opens it`), textOf(BEGIN, 'MULTICA-', 'RUNTIME'), (own, body) => {
        const [file, block] = [Buffer.from(own), asBlock(body)];
        expect(withBlock(withBlock(file, block), block).toString()).toBe(`${own}\n\n${block}`);
        expect(withoutBlock(withBlock(file, block)).toString()).toBe(own);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each([
    [`a\n${BEGIN}\nold\n${END}\nb`, 'a\nNEW\nb'],
    [`\uFEFF${BEGIN}\r\nold\r\n${END}\r\nb`, '\uFEFFNEW\r\nb'],
    [`a\n${BEGIN}\ncut short`, 'a\nNEW'],
    [`${END}\n${BEGIN}\nold\n${END}b`, `${END}\nNEWb`],
  ])('is replaced in %j', (file, expected) => expect(withBlock(Buffer.from(file), 'NEW').toString()).toBe(expected));
});

describe('a skill', () => {
  it.each([
    ['Body', {}],
    [
      '\uFEFF---\r\nname: Other\r\ndescription: Own\r\nlicense: MIT\r\n---\r\nBody',
      { description: 'Own', license: 'MIT' },
    ],
    ['---\nname: [broken\n---\nBody', {}],
    ['---\n---\nBody', {}],
    ['---\rdescription:\u00a0Own\rlicense: MIT\r---\rBody', { description: 'Own', license: 'MIT' }],
    ['---\ndescription: *important\n---\nBody', {}],
  ])('has valid front matter when written as %j', (content, fields) => {
    const [, head, body] = layOutSkills([skill('A b!', content)], () => false)
      .files.get('a-b/SKILL.md')
      .split('---\n');
    expect([parse(head), body]).toEqual([{ name: 'a-b', description: 'About', ...fields }, 'Body']);
  });

  it('gets a slug that is free, and no file outside its folder', () => {
    const skills = [skill('x', '', [{ path: '../../up', content: '' }]), skill('X!'), skill('日本')];
    expect([...layOutSkills(skills, (slug) => slug === 'x').files.keys()]).toEqual([
      'x-2/SKILL.md',
      'x-3/SKILL.md',
      'skill/SKILL.md',
    ]);
  });
});

describe('the context files', () => {
  let top: string, dir: string;
  const placed = () => new PlacedFiles(dir, join(top, 'written.json'));
  const write = (...skills) =>
    writeContext(
      placed(),
      { agent: { id: 'a', name: 'Ada', instructions: '', skills } },
      { briefFile: 'CLAUDE.md', skillsFolder: 'skills' },
    );
  const tree = () => readdirSync(dir, { recursive: true, encoding: 'utf8' }).sort();

  beforeEach(() => {
    top = realpathSync(mkdtempSync(join(tmpdir(), 'multica-files-')));
    mkdirSync((dir = join(top, 'work')));
  });
  afterEach(() => rmSync(top, { recursive: true }));

  it("drop a skill that is no longer bound, and never touch the user's own", () => {
    mkdirSync(join(dir, 'skills/tides'), { recursive: true });
    writeFileSync(join(dir, 'skills/tides/SKILL.md'), 'mine');
    const before = tree();
    write(skill('tides'), skill('winds'));
    expect(write(skill('tides')).brief).toContain('- tides-2');
    expect(readdirSync(join(dir, 'skills'))).toEqual(['tides', 'tides-2']);
    placed().restore();
    expect([tree(), readFileSync(join(dir, 'skills/tides/SKILL.md'), 'utf8')]).toEqual([before, 'mine']);
  });

  it('use a brief file that links to another in the directory, and leave that even if it was empty', () => {
    writeFileSync(join(dir, 'AGENTS.md'), '');
    symlinkSync('AGENTS.md', join(dir, 'CLAUDE.md'));
    write();
    expect(readFileSync(join(dir, 'AGENTS.md'), 'utf8')).toContain(BEGIN);
    placed().restore();
    expect([tree(), readFileSync(join(dir, 'CLAUDE.md'), 'utf8')]).toEqual([['AGENTS.md', 'CLAUDE.md'], '']);
  });

  it.each([
    ['a link to nothing', (path: string) => symlinkSync(join(top, 'outside'), path)],
    ['a named pipe', (path: string) => execFileSync('mkfifo', [path])],
    ['a folder', (path: string) => mkdirSync(path)],
  ])("say so when the brief's name is taken by %s", (_kind, make) => {
    make(join(dir, 'CLAUDE.md'));
    expect([write().briefIsInFile, readdirSync(top)]).toEqual([false, ['work', 'written.json']]);
  });
});
