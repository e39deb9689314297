import { mentionsIn } from '../api/mentions.js';
import type { Schemas } from '../api/types.js';
import { oneLine } from './table.js';

const MEANINGS: Record<string, string> = {
  queued: 'a run is queued',
  coalesced: 'it joins a run that is already waiting',
  deferred: 'another run will follow the current one',
  already_active: 'it is already working on this issue',
  relay_pending: 'the server has not got to it yet',
  invocation_not_allowed: 'not started, because it is private or does not exist',
  target_unavailable: 'not started, because it is archived or does not exist',
  agent_runtime_required: 'not started, because it has no runtime',
  runtime_unusable: 'not started, because its agent CLI cannot be executed',
  attribution_blocked: 'not started, because no person stands behind this comment',
  self_trigger_suppressed: 'not started, because a run cannot wake its own agent on its own issue',
  chain_limit: 'not started, because agents have woken each other too many times',
  quota_exceeded: 'not started, because one comment wakes at most 50 agents',
};

/** What came of each agent or squad that `content` mentions. */
export function outcomeLines(outcomes: Schemas['TriggerOutcomeDto'][] | undefined, content: string): string[] {
  const names = mentionsIn(content);
  return (outcomes ?? []).map(({ target_type, target_id, reason_code }) =>
    oneLine(`Mentioned ${target_type} ${names.get(target_id) ?? target_id}: ${MEANINGS[reason_code] ?? reason_code}.`),
  );
}

export function previewText({ agents, blocked }: Schemas['CommentPreviewDto'], content: string): string {
  const woken = agents.map(({ name, reason }) => `It would wake ${oneLine(name)}. ${reason}`);
  return [...(woken.length > 0 ? woken : ['It would wake nobody.']), ...outcomeLines(blocked, content)].join('\n');
}
