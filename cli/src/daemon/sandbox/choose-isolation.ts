import which from 'which';
import { messageOf } from '../../errors.js';
import { installPackage, type Say } from '../../machine/system-packages.js';
import type { DaemonSettings } from '../settings.js';
import { Bubblewrap, probeBubblewrap } from './bubblewrap.js';
import type { Isolation } from './isolation.js';
import { unconfined } from './unconfined.js';

/** Confines runs where the machine can. Where it cannot, only the daemon's own user may cause a run. */
export async function chooseIsolation(settings: DaemonSettings, say: Say): Promise<Isolation> {
  if (!settings.sandbox) return unconfined({ confinement: 'unconfined' }, settings);
  try {
    return new Bubblewrap(await workingBubblewrap(() => installPackage('bubblewrap', say)), settings);
  } catch (error) {
    const advice = messageOf(error);
    say(`Runs are not confined, so this daemon takes only your own. ${advice}`);
    return unconfined({ confinement: 'own_tasks_only', advice }, settings);
  }
}

/** Its path. The error says why runs cannot be confined, and what to do. */
export async function workingBubblewrap(whenMissing: () => Promise<void>): Promise<string> {
  if (process.platform !== 'linux') throw new Error('Confinement needs Linux.');
  if (!(await which('bwrap', { nothrow: true }))) await whenMissing();
  const bwrap = await which('bwrap');
  const problem = await probeBubblewrap(bwrap);
  if (problem) throw new Error(`bubblewrap does not work here (${problem}): allow unprivileged user namespaces.`);
  return bwrap;
}
