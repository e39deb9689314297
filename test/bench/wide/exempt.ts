const UNPAGED = 'unpaged, for compatibility';
const TOTAL = 'an exact total';

/** What may take long or grow, by its name, with the reason. */
const EXEMPT: [RegExp, string][] = [
  [/^GET \/api\/(inbox(\/archived)?|agents\/\{id\}\/tasks|issues\/child-progress|issues\?open_only=true)$/, UNPAGED],
  [/^GET \/api\/(inbox\/unread-(count|summary)|projects|properties(\/\{id\})?|issues\?limit=50&status=done)$/, TOTAL],
  [/^GET \/api\/audit\/export|^multica (admin )?audit( export)?$/, 'an export'],
  [/^POST \/api\/inbox\/(mark-all-read|archive-all|archive-all-read|archive-completed)$/, 'changes the whole inbox'],
  [/^DELETE \/api\/workspaces\/\{workspaceId\}$/, 'deletes the whole workspace'],
];

export const exemptionOf = (name: string) => EXEMPT.find(([pattern]) => pattern.test(name))?.[1];
