const MAX_DEPTH = 32;

const SECRET_NAME = '(?:TOKEN|SECRET|PASSWORD|API_KEY|SECRET_KEY|PRIVATE_KEY|DATABASE_URL|DB_URL|REDIS_URL)';
const PEM_EDGE = '[A-Z ]{0,40}PRIVATE KEY(?: BLOCK)?-----';

/*
 * The first group of each pattern is kept, and the rest of its match is replaced. Each takes linear time: it starts
 * with fixed text, and a part that can fail after a long scan is bounded or cannot start again inside that scan.
 */
const PATTERNS: [kind: string, pattern: RegExp][] = [
  // Output is cut at a fixed size, so a key may have lost its last line.
  [
    'PRIVATE KEY',
    new RegExp(`()-----BEGIN ${PEM_EDGE}(?:[^-]*(?:-(?!----)[^-]*){0,20}-----END ${PEM_EDGE}|[\\w+/=\\r\\n]*)`, 'g'),
  ],
  ['AWS KEY', /()AKIA[0-9A-Z]{16}/g],
  ['AWS SECRET', /(secret[_-]?access[_-]?key["']?[ \t]{0,8}[=:][ \t]{0,8}["']?)[A-Za-z0-9/+=]{40}[\w/+=-]*/gi],
  ['GITHUB TOKEN', /()(?:gh[pousr]_\w{36}|github_pat_\w{20})\w*/g],
  ['GITLAB TOKEN', /()glpat-[\w-]{20}[\w-]*/g],
  ['API KEY', /()(?:\bsk-[\w-]{20}|AIza[\w-]{35}|[sr]k_live_\w{16})[\w-]*/g],
  ['SLACK TOKEN', /()(?:xox[bporase]|xapp)-[\w-]{10}[\w-]*/g],
  ['MULTICA TOKEN', /()(?:mat|mul|mdt|awt)_[0-9a-f]{40}[0-9a-f]*/g],
  ['JWT', /()ey(?<![\w-]ey)[\w-]{8}[\w-]*\.[\w-]+\.[\w-]+/g],
  ['AUTHORIZATION', /(\bBearer[ \t]{1,8})[\w.~+/=-]+/gi],
  [
    'CONNECTION STRING',
    /((?:postgres(?:ql)?|mysql|mongodb(?:\+srv)?|rediss?|amqps?):\/\/)[^\s:@/]{0,128}:[^\s@]{1,256}(?=@)/gi,
  ],
  [
    'CREDENTIAL',
    new RegExp(
      `(${SECRET_NAME}["']?[ \\t]{0,8}[=:][ \\t]{0,8})(?!["']?\\[REDACTED)(?:"[^"\\n]*"|'[^'\\n]*'|\\S+)`,
      'gi',
    ),
  ],
];

/** Every match of a pattern holds one of these. Most text has none, and is then read only once. */
const HINT = /[_:=-]|AKIA|AIza|ey[\w-]{8}|bearer/i;
const IS_SECRET_NAME = new RegExp(`(?:${SECRET_NAME}|SECRET_?ACCESS_?KEY)$`, 'i');

/** Replaces what looks like a secret with a placeholder that names its kind. */
export function redact(text: string): string {
  if (!HINT.test(text)) return text;
  return PATTERNS.reduce((result, [kind, pattern]) => result.replace(pattern, `$1[REDACTED ${kind}]`), text);
}

/** Redacts structured tool input, string by string. */
export function redactValue(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') return redact(value);
  if (typeof value !== 'object' || value === null) return value;
  if (depth >= MAX_DEPTH) return '[REDACTED DEEP VALUE]';
  if (Array.isArray(value)) return value.map((item) => redactValue(item, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => {
      const cleaned = redactValue(item, depth + 1);
      const isSecret = typeof item === 'string' && item !== '' && cleaned === item && IS_SECRET_NAME.test(key);
      return [redact(key), isSecret ? '[REDACTED CREDENTIAL]' : cleaned];
    }),
  );
}
