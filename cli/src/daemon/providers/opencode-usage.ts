import type { Usage } from '../../api/types.js';
import { TICKS_PER_DOLLAR, type Turn } from './provider.js';

/** Over the protocol, OpenCode counts only a turn's last request. Its own store has them all, and their cost. */
export async function readOpenCodeUsage(turn: Turn, sessionId: string, since: number): Promise<Usage[] | undefined> {
  if (!/^\w+$/.test(sessionId)) return undefined;
  const sum = (field: string): string => `total(data ->> '$.${field}')`;
  const query = `
    SELECT (data ->> '$.providerID') || '/' || (data ->> '$.modelID') AS model, ${sum('tokens.input')} AS input_tokens,
           ${sum('tokens.output')} + ${sum('tokens.reasoning')} AS output_tokens,
           ${sum('tokens.cache.read')} AS cache_read_tokens, ${sum('tokens.cache.write')} AS cache_write_tokens,
           round(${sum('cost')} * ${TICKS_PER_DOLLAR}) AS cost_usd_ticks
    FROM message
    WHERE session_id IN (SELECT id FROM session WHERE '${sessionId}' IN (id, parent_id))
      AND data ->> '$.role' = 'assistant' AND data ->> '$.time.created' >= ${since}
    GROUP BY 1 HAVING output_tokens > 0`;
  const child = await turn.launch(['db', query.trim(), '--format', 'json']);
  child.stdin.end();
  let text = '';
  for await (const line of child.lines) text += line;
  return (await child.exited).exitCode === 0 ? (JSON.parse(text) as Usage[]) : undefined;
}
