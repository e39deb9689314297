import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Configuration goes in a file, because it can hold secrets and anyone on the machine can read arguments. */
export function writeConfigFile(configDir: string, config: object): string {
  const file = join(configDir, `${randomUUID()}.json`);
  writeFileSync(file, JSON.stringify(config), { flag: 'wx' });
  return file;
}
