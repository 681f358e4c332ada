import { isPunishment, PUNISHMENTS, type RemedyName, type Step } from '@bleep/core';
import { PUNISHMENT_HANDLERS } from '../actions/registry';
import type { Bot } from '../context';
import { skipped } from '../discord/steps';
import type { DirectMessages } from './direct-message';
import type { LogChannel } from './log-channel';
import { type Notify, WOULD_REOPEN } from './notice';
import { nounFor } from './offence';
import { createPunisher } from './punish';
import { outcomeOf, PARDONED, type Run } from './run';

/** Most runs end sooner, and store their outcomes once. */
const SAVE_AFTER_MS = 50;

const NOTICE_VERBS: [RemedyName, string][] = [
  ['repost', 'was censored by'],
  ['delete', 'was removed by'],
  ['unreact', 'was removed by'],
  ['rename', 'was changed by'],
];

/** Says only what really happened, and never the word. Undefined when there is nothing to tell. */
function noticeFor(run: Run): string | undefined {
  const { strikes, plan } = run;
  const isDone = (action: Step['action']) => outcomeOf(run, action) === 'done';
  // A repost speaks for itself.
  if (!strikes && (isDone('keep') || isDone('repost'))) return undefined;
  const verb = NOTICE_VERBS.find(([action]) => isDone(action))?.[1] ?? 'broke';
  const sentence = `your ${nounFor(run.context)} ${verb} the word filter${strikes ? ` (strike ${strikes})` : ''}.`;
  const gravest = plan.findLast(({ action }) => isDone(action));
  return gravest ? `${sentence} ${PUNISHMENT_HANDLERS[gravest.action].notice(gravest)}` : sentence;
}

/** Steps end in any order, and are shown in the plan's. */
function placeOf({ action }: Step): number {
  if (isPunishment(action)) return PUNISHMENTS[action].expels ? 3 : 1;
  return { dm: 2, text: 2, notice: 4 }[action as string] ?? 0;
}

/** Carries out stored plans, and stores each outcome. */
export function createRunner(
  bot: Bot,
  directMessages: DirectMessages,
  notify: Notify,
  logChannel: LogChannel,
) {
  const { core, tasks } = bot;
  const punish = createPunisher(bot, directMessages);
  /** The runs in progress by entry, and whether each has been pardoned. */
  const running = new Map<string, boolean>();

  async function takeSteps(run: Run, remedying: Promise<Step[]>): Promise<void> {
    let saving: NodeJS.Timeout | undefined;
    function save() {
      saving = undefined;
      if (!tasks.isAbandoned())
        tasks.run('runner', run.guildId, core.moderation.saveProgress(run, run.steps, run.timeoutUntil));
    }
    function note(steps: Step[]) {
      run.steps = [...run.steps, ...steps].sort((a, b) => placeOf(a) - placeOf(b));
      if (steps.length) saving ??= setTimeout(save, SAVE_AFTER_MS);
    }

    // The punishment does not wait for a deletion that is rate-limited: it is what ends the flood.
    await Promise.all([remedying.then(note), punish(run, note)]);
    const notice = run.work.reports.includes('notice') && !outcomeOf(run, 'notice') && noticeFor(run);
    if (notice && run.channel) {
      const reason = outcomeOf(run, 'lock') === 'done' ? WOULD_REOPEN : run.unless();
      note([
        reason ? skipped('notice', reason) : await notify(run.channel, run.userId, notice, run.recordedAt),
      ]);
    }
    clearTimeout(saving);
  }

  return {
    /** A run's `unless`. */
    unlessPardoned: (entryId: string | undefined) => (entryId && running.get(entryId) ? PARDONED : undefined),

    /** Cancels what has not been sent. A punishment's claim would find out too, but only at its turn. */
    pardoned(entryId: string): void {
      if (!running.has(entryId)) return;
      running.set(entryId, true);
      bot.options.api.dropCancelled();
    },

    /** `remedying` is the remedy, which may have begun before the plan was stored. */
    async carryOut(run: Run, remedying: Promise<Step[]>): Promise<void> {
      running.set(run.id, false);
      await takeSteps(run, remedying).finally(() => running.delete(run.id));
      // Whatever it says now, the stored plan is the next runner's.
      if (tasks.isAbandoned()) return;
      const entry = await core.moderation.complete(run, run.steps, run.timeoutUntil);
      if (entry && run.work.reports.includes('log')) logChannel.add(run.guildId, entry, run.excerpt);
    },
  };
}

export type Runner = ReturnType<typeof createRunner>;
