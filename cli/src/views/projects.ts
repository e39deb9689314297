import type { Directory } from '../api/directory.js';
import { targetOf, type Resource, type Schemas } from '../api/types.js';
import { idColumn, minute, table } from './table.js';

export const projectTable = (projects: Schemas['ProjectDto'][], directory: Directory, fullId = false): string =>
  table(projects, {
    ID: idColumn(projects, fullId),
    TITLE: (project) => project.title,
    STATUS: (project) => project.status,
    LEAD: (project) => directory.label(project.lead_type, project.lead_id),
    CREATED: (project) => minute(project.created_at),
  });

export const resourceTable = (resources: Resource[], fullId = false): string =>
  table(resources, {
    ID: idColumn(resources, fullId),
    TYPE: (resource) => resource.resource_type,
    REF: targetOf,
    LABEL: (resource) => resource.label,
  });
