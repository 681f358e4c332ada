import { markErasure } from '../backup/automatic/pending-erasure';
import type { Context, Queryable } from '../context';
import { noteErasure } from '../enforcement/erasures';
import { reporterDigest } from '../review/items';

export const ERASED = 'Erased member';

const ABOUT_A_MEMBER = ['members', 'feedback', 'strike_adjustments', 'exempt_members', 'unread_texts'];

/** The columns, each with an `_id` beside it, that name whoever decided something. */
const DECIDERS = [
  ['violations', 'pardoned'],
  ['violations', 'declined'],
  ['violations', 'confirmed'],
  ['review_items', 'decided'],
] as const;

/** Removes all that names the member in this guild. Returns how many log entries went. */
export async function eraseMember(context: Context, tx: Queryable, guildId: string, userId: string) {
  const theirs = tx`guild_id = ${guildId} and user_id = ${userId}`;
  // The items first, as when one is decided, so that the two cannot deadlock.
  for (const table of ['review_items', ...ABOUT_A_MEMBER]) await tx`delete from ${tx(table)} where ${theirs}`;
  await tx`delete from review_reporters where digest = ${reporterDigest(context, guildId, userId)}`;
  for (const table of ['config_history', 'strike_adjustments']) {
    await tx`
      update ${tx(table)} set actor_id = '', actor_name = ${ERASED}
      where guild_id = ${guildId} and actor_id = ${userId}`;
  }
  for (const [table, verb] of DECIDERS) {
    await tx`
      update ${tx(table)} set ${tx(`${verb}_by_id`)} = null, ${tx(`${verb}_by`)} = ${ERASED}
      where guild_id = ${guildId} and ${tx(`${verb}_at`)} is not null and ${tx(`${verb}_by_id`)} = ${userId}`;
  }
  const { count } = await tx`delete from violations where ${theirs}`;
  // Even if nothing matched: a backup can hold rows that have since expired.
  await markErasure(tx);
  await noteErasure(context, tx, guildId, userId);
  return count;
}
