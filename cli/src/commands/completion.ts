import { Args } from '@oclif/core';
import { BaseCommand } from '../command/base-command.js';
import { COMPLETION_SCRIPTS } from '../command/completion.js';
import { choiceFrom } from '../command/flags.js';

export default class Completion extends BaseCommand {
  static override summary = 'Print a script that makes the shell complete commands and flags';
  static override description =
    'Add `eval "$(multica completion bash)"` to ~/.bashrc, `eval "$(multica completion zsh)"` to ~/.zshrc after compinit, or `multica completion fish | source` to ~/.config/fish/config.fish.';
  static override examples = ['multica completion bash'];
  static override args = { shell: Args.string({ required: true, description: 'bash, zsh or fish' }) };

  async run(): Promise<void> {
    const { args } = this.read(Completion);
    this.printLine(COMPLETION_SCRIPTS[choiceFrom('a shell', Object.keys(COMPLETION_SCRIPTS), args.shell)]!);
  }
}
