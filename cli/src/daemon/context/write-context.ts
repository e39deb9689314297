import type { Claim } from '../../api/types.js';
import { TASK_MARKER } from '../../config/task-context.js';
import { UNLOADED_SKILLS, type Provider } from '../providers/provider.js';
import { briefFor, RESOURCES_FILE } from './brief.js';
import type { PlacedFiles } from './placed-files.js';
import { paragraphs, quoted } from './quoting.js';
import { layOutSkills } from './skills.js';

export interface WrittenContext {
  brief: string;
  /** If not, the prompt must carry it. */
  briefIsInFile: boolean;
  /** The files that something else was in the way of. */
  skipped: string[];
}

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** Replaces the brief, the context files and the skills in a working directory. */
export function writeContext(placed: PlacedFiles, claim: Claim, provider: Provider): WrittenContext {
  const { briefFile, skillsFolder } = provider;
  placed.clear();
  const skills = layOutSkills(claim.agent.skills ?? [], (slug) => placed.isTaken(`${skillsFolder}/${slug}`));
  const files = new Map([
    ...contextFiles(claim),
    ...Object.entries(provider.settingsFiles?.(claim.agent) ?? {}).map(([path, value]): [string, string] => [
      path,
      json(value),
    ]),
    ...[...skills.files].map(([path, text]): [string, string] => [`${skillsFolder}/${path}`, text]),
  ]);
  const written = placed.add(files);
  const listed = [...skills.descriptions].filter(([slug]) => written.has(`${skillsFolder}/${slug}/SKILL.md`));
  const brief = briefFor(claim, { listed, folder: skillsFolder === UNLOADED_SKILLS ? skillsFolder : undefined });
  const skipped = [...files.keys()].filter((path) => !written.has(path));
  return { brief, briefIsInFile: placed.writeBrief(briefFile, brief), skipped };
}

function contextFiles(claim: Claim): Map<string, string> {
  const { agent_id, issue_id, trigger_comment_id, handoff_note } = claim;
  const { project_id, project_title, project_description = '', project_resources = [] } = claim;
  const reminder = paragraphs(
    '# Why this run exists',
    `Issue: ${issue_id}`,
    trigger_comment_id ? `Trigger: comment ${trigger_comment_id}` : 'Trigger: assignment',
    handoff_note && `Handoff note:\n\n${quoted(handoff_note)}`,
    `Start with \`multica issue get ${issue_id} --output json\`.\n`,
  );
  const files = new Map([
    [TASK_MARKER.path, json({ managed_by: TASK_MARKER.managedBy, agent_id, issue_id })],
    ['.agent_context/issue_context.md', reminder],
  ]);
  const resources = project_resources.map((resource) => ({ ...resource, label: resource.label ?? '' }));
  if (project_id) files.set(RESOURCES_FILE, json({ project_id, project_title, project_description, resources }));
  return files;
}
