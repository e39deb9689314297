import type { Schemas } from '../api/types.js';
import { minute, oneLine } from './table.js';

export function whyText({ identifier, decisions, waiting, unrouted_events, parked }: Schemas['WhyDto']): string {
  const indented = ({ explanation }: { explanation: string }): string => `  ${oneLine(explanation)}`;
  const history = decisions.map((decision) =>
    [
      `${minute(decision.created_at)}  ${oneLine(decision.summary)}`,
      indented(decision),
      ...decision.targets.map(indented),
    ].join('\n'),
  );
  const advice = parked
    ? 'One keeps failing: the operator should run `multica admin outbox`.'
    : 'That normally takes a moment.';
  return [
    ...history,
    ...(unrouted_events > 0 || parked
      ? [`Comments and changes that are saved and not yet routed: ${unrouted_events}. ${advice}`]
      : []),
    waiting.length > 0 ? ['Waiting now', ...waiting.map(indented)].join('\n') : `No run is waiting on ${identifier}.`,
  ].join('\n\n');
}
