// The steps that follow a moderator's decision. The process that took the decision tries them at once.
import { randomUUID } from 'node:crypto';
import { addSeconds } from 'date-fns';
import type { Context, Queryable } from '../context';
import { within } from '../shared';
import { createTasks } from '../support/tasks';
import { createExecutor } from './executor';
import { requireStored } from './read';
import { createSender, type SenderParts } from './send';
import { type FollowUpKind, KINDS, newStep, STEP_KINDS, type Step } from './step';

/** After this a bot's sweep takes them, in case that process has ended. */
const LEASE_SECONDS = 60;
const ANSWER_WAIT_MS = 20_000;

const PARDONABLE = STEP_KINDS.filter((kind) => KINDS[kind].isPardonable);

export function createFollowUps(context: Context, parts: SenderParts) {
  const { sql, now, logger } = context;
  const tasks = createTasks({ logger, reportError: parts.reportError });
  const executor = createExecutor(context, parts.store, tasks, createSender(context, parts, tasks));

  return {
    /** In a pardon's transaction. No runner can claim these steps afterwards, even if the pardon is undone. */
    async cancelOpenSteps(tx: Queryable, violationId: string): Promise<void> {
      await tx`
        update steps set cancel_reason = '{"code":"pardoned"}', due_at = null
        where violation_id = ${violationId} and state in ('planned', 'claimed') and kind = any(${PARDONABLE}::text[])`;
      await tx`update steps set holds_until = null where violation_id = ${violationId}`;
    },

    /**
     * In the decision's transaction. Gives the runner for `take`. A new answer replaces the last one, but a lift is
     * planned again only if it is neither done nor under way.
     */
    async plan(tx: Queryable, violationId: string, kinds: FollowUpKind[]): Promise<string> {
      const runner = randomUUID();
      for (const kind of kinds) {
        await tx`
          insert into steps (violation_id, kind, state, runner, due_at, deadline)
          values (${violationId}, ${kind}, 'claimed', ${runner}, ${addSeconds(now(), LEASE_SECONDS)},
            ${newStep(kind, runner, now()).deadline ?? null}::text::timestamptz)
          on conflict (violation_id, kind) do update set state = excluded.state, reason = null,
            runner = excluded.runner, due_at = excluded.due_at, deadline = excluded.deadline
          where steps.kind = 'answer' or steps.state not in ('done', 'claimed')`;
      }
      return runner;
    },

    /** After the commit. Gives all the violation's steps, as they then stand. */
    async take(guildId: string, violationId: string, runner: string, requestedBy: string): Promise<Step[]> {
      const stored = await requireStored(sql, guildId, violationId);
      if (!stored.steps.some((step) => step.runner === runner)) return stored.steps;
      const steps = structuredClone(stored.steps);
      const storing = Promise.resolve(stored);
      const taking = executor.carryOut({ place: stored, runner, steps, storing, isNew: false, requestedBy });
      tasks.run('follow-up', guildId, taking);
      await within(ANSWER_WAIT_MS, taking, undefined);
      return steps;
    },
  };
}

export type FollowUps = ReturnType<typeof createFollowUps>;
