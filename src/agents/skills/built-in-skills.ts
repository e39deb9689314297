import type { SkillBundle } from './skill-content.js';

function builtIn(name: string, description: string, body: string): SkillBundle {
  const content = `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}\n`;
  return { id: `builtin:${name}`, source: 'builtin', name, description, content, files: [] };
}

/** Every agent gets these. They hold what is too rarely needed to go in the brief. */
export const BUILT_IN_SKILLS = [
  builtIn(
    'multica-tracker',
    'Use when you need to search Multica, organise issues with labels, projects or properties, or find out why an agent did or did not run.',
    `- Before filing an issue, look for it: \`multica issue search "<words>" --output json\`.
- \`multica issue timeline <issue>\` shows who changed what. \`multica issue runs <issue>\` lists earlier runs.
- \`multica issue why <issue>\` explains what each comment woke, and what a waiting run waits for.
- To see who a comment would wake, add \`--dry-run\` to \`multica issue comment add\`.
- Labels: \`multica label list\`, then \`multica issue label add <issue> <label>\`.
- Projects: \`multica project list\`, then \`multica issue update <issue> --project <project>\`.
- Properties are fields that the workspace defines: \`multica property list\`, then \`multica issue property set <issue> --name <name> --value <value>\`.
- When a thread has reached its conclusion, mark that comment: \`multica issue comment resolve <comment>\`.`,
  ),
  builtIn(
    'multica-agents',
    'Use when you are asked to create or change a Multica agent, skill or squad.',
    `You may do this only if your owner has allowed it, and then with the rights of the person who started this run. If you are refused, say so and stop.

- \`multica runtime list\` shows where agents can run. Then \`multica agent create --name <name> --runtime-id <id> --instructions "<text>"\`.
- A new agent is private. \`--public-to-workspace\` lets every member start it.
- \`multica skill create --name <name> --description "<when to use it>" --content-file SKILL.md\`, then \`multica agent skills add <agent> --skill-ids <skill>\`.
- \`multica squad create --name <name> --leader <agent>\`, then \`multica squad member add <squad> --member-id <agent> --role "<what it is for>"\`.
- Never put a secret in instructions or a skill. Ask a person to set it with \`multica agent env set\`.`,
  ),
];
