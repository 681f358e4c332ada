// What every decision about a stored violation does before and after its change.
import type { Context, Queryable } from '../context';
import { requireStored, requireViolation } from '../enforcement/read';
import { type Step, showStep, stepOf } from '../enforcement/step';
import type { StoredViolation } from '../enforcement/violation';
import type { StepView, Violation } from '../shared';

/** Reads it again, and keeps every other decision about it waiting until the transaction ends. */
export async function lockViolation(
  tx: Queryable,
  guildId: string,
  { id, user_id }: Pick<Violation, 'id' | 'user_id'>,
): Promise<StoredViolation> {
  // The member first, as when a violation is recorded, so that the two cannot deadlock.
  await tx`select from members where guild_id = ${guildId} and user_id = ${user_id} for update`;
  await tx`select from violations where id = ${id} for update`;
  return requireStored(tx, guildId, id);
}

export async function announceViolation(
  { sql, bus }: Context,
  guildId: string,
  id: string,
  detail?: { isNewAppeal: true },
): Promise<Violation> {
  const entry = await requireViolation(sql, guildId, id);
  await bus.publish({ type: 'violation_updated', guildId, entry, ...detail });
  return entry;
}

/** The API's `told`. */
export function showAnswer(steps: Step[]): StepView | undefined {
  const answer = stepOf(steps, 'answer');
  return answer && { ...showStep(answer), action: 'dm' };
}
