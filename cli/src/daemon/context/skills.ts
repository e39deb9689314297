import { posix } from 'node:path';
import { parse, stringify } from 'yaml';
import type { Schemas } from '../../api/types.js';

type Skill = Schemas['SkillBundleDto'];

const MAX_SLUG = 60;
// The YAML parser takes quadratic time over many keys.
const MAX_FRONT_MATTER_CHARACTERS = 16_000;
const FRONT_MATTER = /^\uFEFF?\s*---[ \t]*(?:\r\n?|\n)(.*?)(?<=[\r\n])---[ \t]*(?:\r\n?|\n|$)/s;

export const slugOf = (name: string, fallback: string, maxLength: number): string =>
  name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-/, '')
    .slice(0, maxLength)
    .replace(/-$/, '') || fallback;

/** Each skill's files by their path under the skills folder, and its description by its slug. */
export function layOutSkills(
  skills: Skill[],
  isTaken: (slug: string) => boolean,
): { descriptions: Map<string, string>; files: Map<string, string> } {
  const descriptions = new Map<string, string>();
  const files = new Map<string, string>();
  for (const skill of skills.toSorted((a, b) => (`${a.name} ${a.id}` < `${b.name} ${b.id}` ? -1 : 1))) {
    const wanted = slugOf(skill.name, 'skill', MAX_SLUG);
    let slug = wanted;
    for (let n = 2; descriptions.has(slug) || isTaken(slug); n++) slug = `${wanted}-${n}`;
    descriptions.set(slug, skill.description);
    for (const { path, content } of skill.files ?? []) {
      const inside = posix.join(slug, path);
      if (inside.startsWith(`${slug}/`) && !inside.endsWith('/')) files.set(inside, content);
    }
    files.set(`${slug}/SKILL.md`, withFrontMatter(skill, slug));
  }
  return { descriptions, files };
}

/** Agent CLIs skip a skill whose front matter is missing, invalid or without a description. */
function withFrontMatter({ name, description, content }: Skill, slug: string): string {
  const [head = '', yaml = ''] = FRONT_MATTER.exec(content) ?? [];
  const fields = fieldsIn(yaml.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' '));
  const own = typeof fields.description === 'string' && fields.description.trim();
  const repaired = { ...fields, name: slug, description: own || description || name };
  return `---\n${stringify(repaired, { lineWidth: 0 })}---\n${content.slice(head.length)}`;
}

function fieldsIn(yaml: string): Record<string, unknown> {
  try {
    const fields: unknown = yaml.length <= MAX_FRONT_MATTER_CHARACTERS && parse(yaml, { logLevel: 'error' });
    return typeof fields === 'object' && !Array.isArray(fields) ? { ...fields } : {};
  } catch {
    return {};
  }
}
