import type { Schemas } from '../api/types.js';
import { oneLine, table, type Columns } from './table.js';

type Skill = Schemas['SkillSummaryDto'];

const SKILL_COLUMNS: Columns<Skill> = {
  ID: (skill) => skill.id,
  NAME: (skill) => skill.name,
  DESCRIPTION: (skill) => oneLine(skill.description, 80),
};

export const skillTable = (skills: Skill[]): string =>
  table(skills, { ...SKILL_COLUMNS, CREATED_AT: (skill) => skill.created_at });

export const agentSkillTable = (skills: Skill[]): string =>
  table(skills, { ...SKILL_COLUMNS, ENABLED: (skill) => skill.enabled });

export const skillFileTable = (files: Schemas['SkillFileDto'][]): string =>
  table(files, {
    ID: (file) => file.id,
    PATH: (file) => file.path,
    CREATED_AT: (file) => file.created_at,
    UPDATED_AT: (file) => file.updated_at,
  });
