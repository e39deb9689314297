import { conflict } from '../../platform/errors.js';

/** Refuses a write that was made against another text than the present one. */
export function checkBase(
  type: 'issue' | 'comment',
  id: string,
  present: string | null,
  base: string | undefined,
): void {
  if (base === undefined || base === (present ?? '')) return;
  throw conflict(`This ${type}'s text has changed since you read it. Read it again, then repeat your change.`, {
    code: 'revision_conflict',
    resource_type: type,
    resource_id: id,
  });
}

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
