import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isUuid } from '../../api/references.js';
import type { Claim } from '../../api/types.js';
import { TASK_MARKER } from '../../config/task-context.js';

export interface TaskFolders {
  root: string;
  workdir: string;
  configDir: string;
  tmp: string;
}

/** Makes `<root>/<workspace id>/<task key>/`, and writes `files` into its workdir. */
export async function createFolders(
  workspacesRoot: string,
  claim: Claim,
  files: Record<string, string>,
): Promise<TaskFolders> {
  if (!isUuid(claim.id) || !isUuid(claim.workspace_id)) throw new Error('The claim holds an id that is not a UUID.');
  const parent = join(workspacesRoot, claim.workspace_id);
  await mkdir(parent, { recursive: true, mode: 0o711 });
  // The first digits of a time-ordered id collide, so the key is its last twelve.
  const wanted = join(await realpath(parent), claim.id.slice(-12));
  // A task that is delivered twice gets a second folder: the first may hold work.
  const root = existsSync(wanted) ? await mkdtemp(`${wanted}-`) : wanted;
  const [workdir, configDir] = [join(root, 'workdir'), join(root, 'multica-config')];
  await mkdir(configDir, { recursive: true, mode: 0o700 });

  const marker = { managed_by: TASK_MARKER.managedBy, agent_id: claim.agent_id, issue_id: claim.issue_id };
  for (const [name, text] of Object.entries({ ...files, [TASK_MARKER.path]: `${JSON.stringify(marker, null, 2)}\n` })) {
    await mkdir(dirname(join(workdir, name)), { recursive: true });
    await writeFile(join(workdir, name), text, { flag: 'wx' });
  }
  return { root, workdir, configDir, tmp: await mkdtemp(join(tmpdir(), 'multica-')) };
}

/** The workdir stays, with whatever the agent made. What could hold secrets goes. */
export async function removeScratch({ tmp, configDir }: TaskFolders): Promise<void> {
  await Promise.all([tmp, configDir].map((folder) => rm(folder, { recursive: true, force: true })));
}
