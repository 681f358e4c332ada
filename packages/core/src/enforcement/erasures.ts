// A spool may hold a violation for any length of time, and must not bring back what was erased meanwhile.
import type { Context, Queryable } from '../context';
import { RETENTION } from '../shared';
import type { NewViolation } from './violation';

/** It names nobody to one who lacks the secret key. Without a member, it stands for the whole server. */
const digestOf = ({ cipher }: Context, guildId: string, userId = '') => cipher.digest(`${guildId}/${userId}`);

/** Call it in the transaction that erases. */
export async function noteErasure(context: Context, tx: Queryable, guildId: string, userId?: string) {
  await tx`
    insert into erasures values (${digestOf(context, guildId, userId)}, ${context.now()})
    on conflict (digest) do update set erased_at = excluded.erased_at`;
}

/** Without those that were erased while they waited, or would have expired by now. An erasure is kept that long. */
export async function withoutErased(context: Context, tx: Queryable, violations: NewViolation[]) {
  const digests = violations.map(({ guild_id, user_id }) => [
    digestOf(context, guild_id),
    digestOf(context, guild_id, user_id),
  ]);
  // One that a wrong clock put in the future must not make its member immune until then.
  const erasures = await tx<{ digest: string; erased_at: Date }[]>`
    select digest, erased_at from erasures where digest = any(${digests.flat()}::text[]) and erased_at <= ${context.now()}`;
  const expired = context.now().getTime() - RETENTION.violationDays * 86_400_000;
  return violations.filter(({ created_at }, index) => {
    const at = Date.parse(created_at);
    return (
      at > expired && !erasures.some((one) => digests[index]?.includes(one.digest) && at < +one.erased_at)
    );
  });
}
