import type { Command } from '@oclif/core';
import { splitCommand, wordsUnder } from './command-words.js';

/** Each script asks the program itself what can follow, so none goes stale. A flag's value completes as a file. */
export const COMPLETION_SCRIPTS: Record<string, string> = {
  bash: `_multica() {
  COMPREPLY=($(compgen -W "$(multica __complete "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)" -- "\${COMP_WORDS[COMP_CWORD]}"))
}
complete -o default -F _multica multica`,
  zsh: `#compdef multica
_multica() {
  local -a found
  found=(\${(f)"$(multica __complete "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
if [[ $funcstack[1] == _multica ]]; then _multica "$@"; else compdef _multica multica; fi`,
  fish: `function __multica_complete
  set -l typing (commandline -ct)
  multica __complete (commandline -opc)[2..] "$typing" 2>/dev/null; or __fish_complete_path "$typing"
end
complete -c multica -f -a '(__multica_complete)'`,
};

/** What the last of `words` could become. */
export async function completionsFor(
  words: string[],
  commandIds: string[],
  load: (id: string) => Promise<Command.Class>,
): Promise<string[]> {
  const [before, typing = ''] = [words.slice(0, -1), words.at(-1)];
  const { id } = splitCommand(typing.startsWith('-') ? before : ['help', ...before], commandIds);
  const choices = commandIds.includes(id)
    ? choicesFor(await load(id), before.at(-1) ?? '', typing)
    : wordsUnder(id, commandIds);
  return choices.filter((choice) => choice.startsWith(typing));
}

function choicesFor(command: Command.Class, previous: string, typing: string): string[] {
  const flags = Object.entries({ ...command.baseFlags, ...command.flags });
  const open = flags.find(([name]) => previous === `--${name}`)?.[1];
  if (open?.type === 'option')
    return typeof open.helpValue === 'string' && open.helpValue.includes('|') ? open.helpValue.split('|') : [];
  return typing.startsWith('-') ? [...flags.map(([name]) => `--${name}`), '--help'] : [];
}
