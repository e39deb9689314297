import { raw, sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { Refusal } from '../../platform/errors.js';
import type { Invitation } from './invitation.entity.js';

const LIMITS = [
  { by: 'inviter_id', most: 10, within: '10 minutes', who: 'One person may send' },
  { by: 'workspace_id', most: 50, within: '24 hours', who: 'A workspace may send' },
  { by: 'invitee_email', most: 6, within: '24 hours', who: 'One address may be sent' },
] as const;

/** Call it with the invitation inserted. Revoked and answered ones count too, since they were sent. */
export async function checkInvitationLimits(tx: Tx, invitation: Invitation): Promise<void> {
  // Invitations are rare, so one lock keeps all three counts exact.
  tx.send(sql`SELECT pg_advisory_xact_lock(hashtext('multica invitations'))`);
  for (const { by, most, within, who } of LIMITS) {
    const { count } = await tx.one<{ count: number }>(sql`
      SELECT count(*) FROM invitations
      WHERE ${raw(by)} = ${invitation[by]} AND created_at > clock_now() - ${within}::interval`);
    if (count > most)
      throw new Refusal('too_many', `${who} at most ${most} invitations in ${within}. Try again later.`);
  }
}
