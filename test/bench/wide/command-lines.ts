// Each command is timed with its own first example, in an order that lets one command make what the next needs.

/** The commands that cannot be timed here, with the reason. */
export const UNTIMED: [RegExp, string][] = [
  [/^(up|server start|mcp|issue watch|daemon (start|restart|logs))$/, 'runs until it is stopped'],
  [
    /^(daemon (install|stop)|doctor|setup self-host)$/,
    "concerns the machine and its daemon, and not the workspace's size",
  ],
  [/^admin (backup|restore|replay|rotate-key)$/, 'reads or writes the whole database'],
  [/^(chat (with|resume|suggest)|issue quick-create)$/, "waits for an agent's or a model's answer"],
  [
    /^(chat (history|thread)|attachment upload|repo checkout|squad activity|issue wakeup checkin)$/,
    'works only within one kind of run',
  ],
  [/^(webhook (create|ping|replay)|skill refresh)$/, 'calls another server'],
  [/^(auth sso|admin unlink-sso|workspace group (map|unmap))$/, 'needs an identity provider'],
];

/** For the examples that do not fit the workspace as they stand. */
export const INSTEAD = {
  'agent create': 'agent create --name Spare --runtime-id <runtime id>',
  'agent copy': 'agent copy Ada --name Copy',
  'audit export': 'audit export --since 3h',
  'admin deactivate': 'admin deactivate --email bo@example.com',
  'admin reactivate': 'admin reactivate --email bo@example.com',
  'agent skills set': 'agent skills set Ada --skill-ids review',
  'autopilot delivery-get': 'autopilot delivery-get Triage <delivery id>',
  'autopilot replay': 'autopilot replay Triage <delivery id>',
  'autopilot run-get': 'autopilot run-get Triage <run id>',
  'autopilot trigger-add': 'autopilot trigger-add Triage --cron "0 9 1 1 *" --label weekdays',
  'autopilot trigger-rotate-url': 'autopilot trigger-rotate-url Triage <trigger id> --yes',
  'chat update': 'chat update "Slow build" --pinned',
  events: 'events --after <recent seq>',
  'invitation accept': 'invitation accept First',
  'invitation decline': 'invitation decline Second',
  'issue delete': 'issue delete ACME-13 --yes',
  'issue run-messages': 'issue run-messages ACME-12',
  'issue wakeup create': 'issue wakeup create ACME-12 --agent-id Ada --every 24h --instruction Look',
  'label update': 'label update bug --color "#ef4444"',
  login: 'login --server-url <url> --token <token>',
  'runtime delete': 'runtime delete <spare runtime id>',
  'runtime profile set-path': 'runtime profile set-path <profile id> --path /bin/true',
  'runtime profile unset-path': 'runtime profile unset-path <profile id>',
  'skill import': 'skill import --file review.zip --on-conflict overwrite',
  'workspace delete': 'workspace delete acme --yes',
  'workspace mcp update': 'workspace mcp update docs --open-to-members',
  'workspace invitation revoke': 'workspace invitation revoke guest@example.org',
  'workspace leave': 'workspace leave First',
  'workspace member invite': 'workspace member invite guest@example.org',
};

const PHASES = [
  /^login$/,
  /^(\S+ create|issue assign|skill import|workspace mcp add)$/,
  / (create|add|set|upload|upsert|invite|trigger-add|collaborator-add|accept|rerun|deactivate|reactivate|resolve)$/,
  /^$/,
  /^inbox (archive|unarchive)$|^(agent|property) archive$/,
  / (update|restore|unarchive|trigger-update|reaction remove)$/,
  /^\S+ \S+ .*(delete|remove|revoke|unset)$/,
  /^(?!workspace).*(delete|remove|revoke|end)$/,
  /^workspace (leave|switch)$/,
  /^workspace delete$/,
  /^auth logout$/,
];
const MIDDLE = 3;

export function phaseOf(command: string) {
  const phase = PHASES.findIndex((pattern) => pattern.test(command));
  return phase === -1 ? MIDDLE : phase;
}

/** The names in the examples belong to the things with a long history, so these commands get a spare one. */
export const withSpareName = (command: string, line: string) =>
  /^(agent|autopilot|label|project|squad) (create|delete|archive|restore)$/.test(command)
    ? line.replace(/\b(Ada|Triage|bug|Checkout|Platform)\b/, 'Spare')
    : line;

export const isRead = (command: string) =>
  /\b(list|get|show|status|runs|tasks|usage|why|chain|context|timeline|search|count|children|version)$/.test(command);
