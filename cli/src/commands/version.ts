import { Flags } from '@oclif/core';
import { BaseCommand } from '../command/base-command.js';
import { VERSION } from '../installation.js';

/** Filled in by the build. */
declare const BUILD: { commit: string; date: string };

export default class Version extends BaseCommand {
  static override summary = 'Show the version';
  static override examples = ['multica version --output json'];
  static override flags = {
    output: Flags.string({ default: 'text', helpValue: 'text|json', description: 'Output format' }),
  };

  async run(): Promise<void> {
    const { commit, date } = BUILD;
    // Wrappers written for the original expect a `go` field.
    const about = {
      version: VERSION,
      commit,
      date,
      go: '',
      node: process.version,
      os: process.platform,
      arch: process.arch,
    };
    this.print(about, () => `multica ${VERSION} (commit: ${commit}, built: ${date})`);
  }
}
