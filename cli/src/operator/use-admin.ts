import { Admin, Config } from '../../../src/main.js';
import { UserError } from '../errors.js';
import { Cluster } from './cluster.js';
import { hasSecretKey, secretKeyFor } from './secret-key.js';
import type { LocalOptions } from './local-server.js';
import { dataDirFrom } from './locations.js';

/** Works on `DATABASE_URL` if it is set, and otherwise on the data of `multica up`, which need not be running. */
export async function useAdmin<T>(
  { profile, say, ...options }: LocalOptions,
  work: (admin: Admin) => Promise<T>,
): Promise<T> {
  const dataDir = dataDirFrom(options.dataDir, profile.read().data_dir);
  const environment = { ...process.env, ...(hasSecretKey(dataDir) && { MULTICA_SECRET_KEY: secretKeyFor(dataDir) }) };
  if (process.env.DATABASE_URL) return Admin.use(new Config(environment), work);
  if (!Cluster.existsIn(dataDir)) {
    throw new UserError(
      `There is no database in ${dataDir}: set DATABASE_URL as for the server, or name the folder of \`multica up\` with --data-dir.`,
    );
  }

  const cluster = await Cluster.in(dataDir, say);
  const startedHere = await cluster.start();
  try {
    return await Admin.use(new Config({ ...environment, DATABASE_URL: cluster.url }), work);
  } finally {
    if (startedHere) await cluster.stop();
  }
}
