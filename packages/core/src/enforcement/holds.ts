// A punishment that is on its way, or has just landed, holds: a message posted before its end earns only a worse one.
import type { Queryable } from '../context';
import { isPunishment, type Punishment } from '../shared';
import { punishmentOf } from './plan';
import type { Step } from './step';
import { memberOf, type NewViolation } from './violation';

type Posting = Pick<NewViolation, 'guild_id' | 'user_id' | 'posted_at'>;
type Hold = Pick<Step, 'kind' | 'data'> & Pick<NewViolation, 'guild_id' | 'user_id'> & { holds_until: Date };

export type HeldAgainst = (posting: Posting) => Punishment[];

/** Gives the punishments that hold for each of them. */
export async function readHolds(tx: Queryable, postings: Posting[]): Promise<HeldAgainst> {
  if (!postings.length) return () => [];
  const earliest = new Date(Math.min(...postings.map(({ posted_at }) => Date.parse(posted_at))));
  // The subquery keeps the planner on the few steps that hold, and off the members' many violations.
  const holds = await tx<Hold[]>`
    select guild_id, user_id, kind, data, holds_until
    from steps, lateral (select guild_id, user_id from violations where id = violation_id limit 1) violation
    where holds_until > ${earliest} and user_id = any(${postings.map(({ user_id }) => user_id)}::text[])`;
  return (posting) =>
    holds
      .filter(
        (hold) => memberOf(hold) === memberOf(posting) && new Date(posting.posted_at) < hold.holds_until,
      )
      .flatMap((hold) => punishmentOf(hold) ?? []);
}

/** Until its outcome is stored, or it is too late to send, a punishment keeps a second one off. */
export const withHold = (step: Step) =>
  isPunishment(step.kind) ? { ...step, holds_until: step.deadline } : step;
