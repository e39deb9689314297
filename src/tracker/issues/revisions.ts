import { conflict } from '../../platform/errors.js';

/** Refuses a write that was made against an older revision. */
export function checkRevision(
  type: 'issue' | 'comment',
  current: { id: string; revision: number },
  expected: number | undefined,
): void {
  if (expected === undefined || expected === current.revision) return;
  throw conflict(`This ${type} has changed since you read it. Read it again, then repeat your change.`, {
    code: 'revision_conflict',
    resource_type: type,
    resource_id: current.id,
    expected_revision: expected,
    actual_revision: current.revision,
  });
}
