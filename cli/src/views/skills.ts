import type { Schemas } from '../api/types.js';
import { oneLine, table } from './table.js';

export const skillTable = (skills: Schemas['SkillSummaryDto'][]): string =>
  table(skills, {
    ID: (skill) => skill.id,
    NAME: (skill) => skill.name,
    DESCRIPTION: (skill) => oneLine(skill.description, 80),
    CREATED_AT: (skill) => skill.created_at,
  });

export const agentSkillTable = (skills: Schemas['SkillSummaryDto'][]): string =>
  table(skills, {
    ID: (skill) => skill.id,
    NAME: (skill) => skill.name,
    DESCRIPTION: (skill) => oneLine(skill.description, 80),
    ENABLED: (skill) => skill.enabled,
  });

export const skillFileTable = (files: Schemas['SkillFileDto'][]): string =>
  table(files, {
    ID: (file) => file.id,
    PATH: (file) => file.path,
    CREATED_AT: (file) => file.created_at,
    UPDATED_AT: (file) => file.updated_at,
  });
