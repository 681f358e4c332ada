// What becomes of a violation whose matches are all doubtful, as it is stored.
import type { Queryable } from '../context';
import { REVIEW } from '../shared';
import { memberOf, type NewViolation } from './violation';

const AFTER_CERTAIN_MS = REVIEW.afterCertainMinutes * 60_000;

/** What the database holds that bears on one of them. */
interface Earlier {
  attempt: string;
  follows_certain: boolean;
  of_member: number;
  of_server: number;
}

/** A key begins with that of an earlier edit of the same message, which must not count twice. */
function readEarlier(tx: Queryable, guesses: NewViolation[], now: Date): Promise<Earlier[]> {
  const rows = guesses.map(({ attempt, guild_id, user_id, key, posted_at }) => ({
    attempt,
    guild_id,
    user_id,
    key,
    posted_at,
    since: new Date(Date.parse(posted_at) - AFTER_CERTAIN_MS),
  }));
  return tx<Earlier[]>`
    select attempt, waiting.*, exists (
      select from violations
      where (guild_id, user_id) = (given.guild_id, given.user_id) and created_at >= since
        and certain_at between since and posted_at and pardoned_at is null and not starts_with(given.key, key)
    ) as follows_certain
    from json_to_recordset(${JSON.stringify(rows)}::text::json)
        given (attempt text, guild_id text, user_id text, key text, posted_at timestamptz, since timestamptz),
      lateral (
        select count(*) filter (where user_id = given.user_id)::int as of_member, count(*)::int as of_server
        from violations
        where guild_id = given.guild_id and review_until > ${now} and confirmed_at is null and pardoned_at is null
      ) waiting`;
}

function follows(guess: NewViolation, other: NewViolation): boolean {
  if (!other.certain_at || memberOf(other) !== memberOf(guess) || guess.key.startsWith(other.key))
    return false;
  const gap = Date.parse(guess.posted_at) - Date.parse(other.certain_at);
  return gap >= 0 && gap <= AFTER_CERTAIN_MS;
}

/** A guess counts at once soon after a certain match. Otherwise it waits in Review, if there is room. */
export async function settleGuesses(
  tx: Queryable,
  batch: NewViolation[],
  now: Date,
): Promise<NewViolation[]> {
  const guesses = batch.filter(({ review_until }) => review_until);
  if (!guesses.length) return batch;
  const earlier = new Map((await readEarlier(tx, guesses, now)).map((one) => [one.attempt, one]));
  const queued: NewViolation[] = [];

  return batch.map((one) => {
    const before = earlier.get(one.attempt);
    if (!before) return one;
    if (one.strikes_withheld && (before.follows_certain || batch.some((other) => follows(one, other))))
      return { ...one, strikes_added: one.strikes_withheld, strikes_withheld: 0, review_until: null };
    const ofServer = queued.filter(({ guild_id }) => guild_id === one.guild_id);
    const ofMember = ofServer.filter(({ user_id }) => user_id === one.user_id);
    const hasRoom =
      before.of_member + ofMember.length < REVIEW.waiting.member &&
      before.of_server + ofServer.length < REVIEW.waiting.server;
    if (!hasRoom) return { ...one, review_until: null };
    queued.push(one);
    return one;
  });
}
