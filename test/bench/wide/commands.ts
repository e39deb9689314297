import { parseArgsStringToArgv } from 'string-argv';
import { loadCommands } from '../../../scripts/cli-reference.js';
import { removeDir, scratchDir } from '../../support/scratch.js';
import { multica } from '../../support/server-process.js';
import { INSTEAD, isRead, phaseOf, UNTIMED, withSpareName } from './command-lines.js';
import { setProps } from './command-props.js';
import { oneLine } from './meter.js';
import type { Site } from './site.js';

const READS = 5;

/** Times the built CLI from its start to its exit. A command that changes something runs once. */
export async function* timeCommands(site: Site) {
  const { meter, world } = site;
  const home = scratchDir('cli');
  const blanks = await setProps(site, home);
  const commands = (await loadCommands())
    .map(([id, { examples }]) => ({ command: id.replaceAll(':', ' '), example: examples[0] as string }))
    .toSorted((a, b) => phaseOf(a.command) - phaseOf(b.command));

  for (const { command, example } of commands) {
    const name = `multica ${command}`;
    const [, reason] = UNTIMED.find(([pattern]) => pattern.test(command)) ?? [];
    if (command !== 'login' && !meter.wants(name)) continue;
    if (reason) {
      yield { name, note: reason };
      continue;
    }
    let line = INSTEAD[command] ?? withSpareName(command, example.replace('multica ', ''));
    for (const [blank, value] of Object.entries(blanks))
      if (line.includes(blank)) line = line.replace(blank, await value());
    const env = command.startsWith('admin') ? world.server.env : { HOME: home };
    yield await meter.medianOf(isRead(command) ? READS : 1, () =>
      meter.once(name, async () => {
        const { failed, stdout, stderr } = await multica(parseArgsStringToArgv(line), env, {
          cwd: home,
          timeout: 60_000,
          maxBuffer: Infinity,
        });
        return { bytes: stdout.length, note: failed ? `failed: ${oneLine(stderr).slice(0, 150)}` : undefined };
      }),
    );
  }
  removeDir(home);
}
