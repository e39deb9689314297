const UNPAGED = 'unpaged, for compatibility';

/** What may take long or grow, by the start of its name, with the reason. */
const EXEMPT: [RegExp, string][] = [
  [/^GET \/api\/(inbox|agents\/\{id\}\/tasks|issues\/child-progress|issues\?open_only=true)$/, UNPAGED],
  [/^GET \/api\/audit\/export|^multica (admin )?audit( export)?$/, 'an export'],
  [/^POST \/api\/inbox\/(mark-all-read|archive-all|archive-all-read|archive-completed)$/, 'changes the whole inbox'],
  [/^DELETE \/api\/workspaces\/\{workspaceId\}$/, 'deletes the whole workspace'],
];

export const exemptionOf = (name: string) => EXEMPT.find(([pattern]) => pattern.test(name))?.[1];
