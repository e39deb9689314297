import { execa } from 'execa';
import { UserError } from '../errors.js';

export interface SystemUser {
  uid: number;
  gid: number;
}

export const isRoot = (): boolean => process.getuid?.() === 0;

/** For root only: finds the account, and creates it if there is none. */
export async function ensureSystemUser(name: string, home: string): Promise<SystemUser> {
  const id = async (kind: '-u' | '-g'): Promise<number> =>
    Number((await execa('id', [kind, name], { reject: false })).stdout || NaN);
  if (Number.isNaN(await id('-u'))) {
    const env = { PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
    await execa('useradd', ['--system', '--user-group', '--create-home', '--home-dir', home, name], {
      env,
      reject: false,
    });
  }
  const [uid, gid] = await Promise.all([id('-u'), id('-g')]);
  if (!uid)
    throw new UserError(
      `The user "${name}" is needed and could not be created: create it, or run this as an ordinary user.`,
    );
  return { uid, gid };
}

export async function canAccess(user: SystemUser, path: string, mode: '-r' | '-x'): Promise<boolean> {
  return !(await execa('/bin/sh', ['-c', `test ${mode} "$0"`, path], { ...user, cwd: '/', reject: false })).failed;
}
