import {
  CATCH_UP,
  createKeyedQueue,
  isMilder,
  PRODUCT_NAME,
  PUNISHMENTS,
  type Punishment,
  type Step,
  within,
} from '@bleep/core';
import { PUNISHMENT_HANDLERS } from '../actions/registry';
import type { Sentence } from '../actions/types';
import type { Bot } from '../context';
import { memberObstacle } from '../discord/obstacles';
import { withRetries } from '../discord/retries';
import { Cancelled } from '../discord/scheduler';
import { attempt, skipped } from '../discord/steps';
import type { DirectMessages } from './direct-message';
import { outcomeOf, PARDONED, priorityOf, type Run } from './run';

/** How long an expulsion waits for the direct message, which cannot be delivered after it. */
const DM_WAIT_MS = 5_000;
/** A timeout outlasts a kick, so one that can be sent at once gets this long to land first. */
const HEAD_START_MS = 200;
/** A claim holds up its route, so past this the request gives up its turn and tries again. */
const CLAIM_WAIT_MS = 1_000;

const expels = ({ action }: Punishment) => PUNISHMENTS[action].expels;
const obstacleTo = ({ guild, userId, member }: Run, { action }: Punishment) =>
  memberObstacle(guild, userId, member?.roles ?? [], PUNISHMENTS[action].permission);

/** Carries out a run's punishments and its direct message. A step that fails does not stop the next. */
export function createPunisher(bot: Bot, directMessages: DirectMessages) {
  const { core, tasks } = bot;
  const { api } = bot.options;
  const inOrder = createKeyedQueue();
  /** By member: the runs in progress, each with the expulsion that has overtaken it. */
  const members = new Map<string, Map<Run, Punishment | undefined>>();

  /** Sends it once. The claim is stored first, so that whoever repeats it knows to ask whether it landed. */
  async function send(run: Run, punishment: Punishment, overtakenBy: () => Punishment | undefined) {
    const { id: entryId, guildId, userId, work } = run;
    const { action } = punishment;
    const handler = PUNISHMENT_HANDLERS[action];
    const reason = `${PRODUCT_NAME}: strike ${run.strikes} for blocked words`;
    const sentenceAt = (sentAt: Date): Sentence => ({
      ...punishment,
      guildId,
      userId,
      entryId,
      reason,
      sentAt,
    });
    const call = { priority: priorityOf(work), guildId, retries: 0 };
    const claimedAt = work.claims?.[action];
    let claimed = claimedAt ? sentenceAt(new Date(claimedAt)) : undefined;

    function unless() {
      const graver = overtakenBy();
      if (graver && isMilder(punishment, graver)) return `The ${graver.action} replaced it.`;
      if (Date.now() - run.recordedAt.getTime() > CATCH_UP.hours * 3_600_000)
        return `It would have come more than ${CATCH_UP.hours} hours late.`;
      return run.unless() ?? handler.needless?.(sentenceAt(new Date()), run.member);
    }

    async function prepare() {
      const sentence = sentenceAt(new Date());
      const isOurs = await within(
        CLAIM_WAIT_MS,
        core.moderation.claim(run, action, sentence.sentAt),
        undefined,
      );
      if (isOurs === undefined) throw new Error('The database did not answer.');
      if (!isOurs) throw new Cancelled(PARDONED);
      claimed = sentence;
      return handler.request(sentence);
    }

    await withRetries(tasks, async () => {
      if (claimed && (await handler.tookEffect(claimed, bot.rest(call)))) return;
      await bot.rest({ ...call, unless, prepare })[handler.method](handler.route(guildId, userId));
    });
    if (claimed && handler.end) run.timeoutUntil = handler.end(claimed);
  }

  async function punish(run: Run, note: (steps: Step[]) => void, theirs: Map<Run, Punishment | undefined>) {
    const { guildId, userId, plan } = run;

    async function carryOut(punishments: Punishment[]) {
      for (const one of punishments) {
        if (!outcomeOf(run, one.action))
          note([
            await attempt(one.action, obstacleTo(run, one), () => send(run, one, () => theirs.get(run))),
          ]);
        if (!expels(one) || outcomeOf(run, one.action) !== 'done') continue;
        for (const other of theirs.keys()) theirs.set(other, one);
        api.dropCancelled();
      }
    }

    const [expulsions, others] = [plan.filter(expels), plan.filter((one) => !expels(one))];
    const { method, route } = PUNISHMENT_HANDLERS.timeout;
    const isBackedUp = api.isBackedUp(method, route(guildId, userId));
    // One member's go in order, so that a shorter timeout cannot land after a longer one.
    const giving = plan.length ? inOrder(`${guildId}/${userId}`, () => carryOut(others)) : Promise.resolve();
    if (!expulsions.length) await giving;
    else if (!isBackedUp) await within(HEAD_START_MS, giving, undefined);

    const told = plan.filter((one) =>
      expels(one) ? !obstacleTo(run, one) : outcomeOf(run, one.action) === 'done',
    );
    const telling = directMessages.tell(run, told);
    const late = [skipped('dm', 'Discord did not confirm it in time.')];
    note(await (expulsions.length ? within(DM_WAIT_MS, telling, late) : telling));
    await Promise.all([carryOut(expulsions), giving]);
  }

  return async (run: Run, note: (steps: Step[]) => void): Promise<void> => {
    const key = `${run.guildId}/${run.userId}`;
    const theirs = members.get(key) ?? new Map();
    members.set(key, theirs.set(run, undefined));
    try {
      await punish(run, note, theirs);
    } finally {
      theirs.delete(run);
      if (!theirs.size) members.delete(key);
    }
  };
}
