import type { Actor } from '../../access/auth/caller.js';
import { sql, type Queryable } from '../../platform/database/sql.js';
import { folded } from '../../platform/text.js';
import { readProjects } from '../projects/project-queries.js';
import type { ProjectDto } from '../projects/project.dto.js';
import { snippetOf, wordsOf } from './search-terms.js';
import type { FoundProjectDto, FoundProjectsDto, SearchDto } from './search.dto.js';

/** A workspace has few projects, so their texts are read whole. Matches in the title come first. */
export async function searchProjects(
  db: Queryable,
  { workspaceId }: Actor,
  query: SearchDto,
): Promise<FoundProjectsDto> {
  const { limit = 20, offset = 0, include_closed = false } = query;
  const words = wordsOf(query.q);
  const holdsAll = (text: string): boolean => {
    const plain = folded(text);
    return words.every((word) => plain.includes(word));
  };
  const projects = await db.rows<Pick<ProjectDto, 'id' | 'title' | 'description'>>(sql`
    SELECT id, title, description FROM projects
    WHERE workspace_id = ${workspaceId} AND (${include_closed} OR status NOT IN ('completed', 'cancelled'))
    ORDER BY created_at DESC, id DESC`);
  const found = projects
    .filter(({ title, description }) => holdsAll(`${title} ${description ?? ''}`))
    .sort((a, b) => Number(holdsAll(b.title)) - Number(holdsAll(a.title)));
  const ids = found.slice(offset, offset + limit).map(({ id }) => id);
  const page = (await readProjects(db, sql`p.id = ANY(${ids}::uuid[])`))
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((project): FoundProjectDto =>
      holdsAll(project.title)
        ? { ...project, match_source: 'title' }
        : { ...project, match_source: 'description', matched_snippet: snippetOf(project.description, words) },
    );
  return { projects: page, total: found.length };
}
