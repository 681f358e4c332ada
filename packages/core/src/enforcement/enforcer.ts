// Where violations enter: from live chat, from the catch-up, and from the database when a sweep finds steps due.
import type { Context } from '../context';
import type { Decision } from '../rules/decide';
import type { RulesService } from '../rules/service';
import { bansFor, isRemedy } from '../shared';
import type { Shards } from '../status/shard-lease';
import type { Tasks } from '../support/tasks';
import { createRetries } from '../texts/retries';
import type { BotActions } from './actions';
import { createExecutor } from './executor';
import { newViolation } from './new-violation';
import type { Recorder } from './recorder';
import { createSender, type SenderParts } from './send';
import { isOpen, type Step } from './step';
import type { NewViolation, OpenViolation, PostedText, StoredViolation } from './violation';

/** A process that is stopping may store its last violations after this one has started. */
const SWEEP_MS = 5_000;
const DEADLINE_CHECK_MS = 1_000;

/** `Text` is the bot's own form of a text, which its handlers get back. */
export interface EnforcerOptions<Text> {
  /** The holder of the shards' lease. */
  runner: string;
  shards: Shards;
  tasks: Tasks;
  actions: BotActions<Text>;
  describe(text: Text): PostedText;
  isAvailable(guildId: string): boolean;
  /** It could not be recorded, so nothing is done about it. */
  onUnrecorded(text: Text): void;
  /** Asks each request that is waiting for its `cancelReason`. */
  dropCancelled(): void;
}

export function createEnforcer<Text>(
  context: Context,
  parts: SenderParts & { rules: RulesService; recorder: Recorder },
  options: EnforcerOptions<Text>,
) {
  const { bus, logger, now } = context;
  const { store, rules, recorder } = parts;
  const { runner, shards, tasks, describe, dropCancelled } = options;
  const send = createSender(context, parts, tasks, options.actions);
  const executor = createExecutor(context, store, tasks, send, dropCancelled);
  /** The attempts that are on their way to the executor. A sweep must leave them. */
  const recording = new Set<string>();
  const retries = createRetries();
  let sweeping: Promise<void> | undefined;

  const violationOf = (text: Text, decision: Decision, backlog?: { isLast: boolean }) =>
    newViolation(rules, describe(text), decision, { runner, at: now(), backlog });

  function start(open: OpenViolation<Text>): void {
    const carried = executor.carryOut(open).then(() => {
      // A punishment may have landed after its pardon, and then has a lift planned.
      if (open.steps.some(({ state, cancel_reason }) => state === 'done' && cancel_reason)) return sweep();
      return undefined;
    });
    tasks.run('steps', open.place.guild_id, carried);
  }

  function startNew(
    violation: NewViolation,
    rest: Pick<OpenViolation<Text>, 'live' | 'storing' | 'onRemedied'>,
  ): void {
    start({
      ...rest,
      place: violation,
      attempt: violation.attempt,
      steps: violation.steps,
      runner,
      isNew: true,
    });
  }

  function resume(stored: StoredViolation): void {
    const isNew = stored.steps.some(
      (step) => isOpen(step) && !step.reason && !step.due_at && step.kind !== 'log',
    );
    const steps = structuredClone(stored.steps);
    start({ place: stored, stored, storing: Promise.resolve(stored), steps, runner, isNew });
  }

  async function adoptDue(): Promise<void> {
    const due = await store.findDue(shards);
    const inHand = new Set([...executor.inHand].flatMap(({ attempt, stored }) => [attempt, stored?.id]));
    const wanted = due.filter(
      ({ id, attempt, guild_id }) =>
        options.isAvailable(guild_id) &&
        ![id, attempt].some((name) => name && (inHand.has(name) || recording.has(name))),
    );
    if (!wanted.length || tasks.isStopping()) return;
    const adopted = await store.adopt(
      wanted.map(({ id }) => id),
      runner,
    );
    logger.debug({ violations: adopted.length }, 'Taking steps that are due');
    for (const stored of adopted) resume(stored);
  }

  /** Takes the steps that another runner left, and those that were deferred until now. Never rejects. */
  function sweep(): Promise<void> {
    recorder.recover().catch((err) => logger.warn({ err }, "Another process's spool could not be read"));
    sweeping ??= adoptDue()
      .catch((err) => logger.debug({ err }, 'Steps that are due will be looked for again'))
      .finally(() => {
        sweeping = undefined;
      });
    return sweeping;
  }

  /** One member's, oldest first. */
  async function enforceTogether(texts: { text: Text; decision: Decision }[]): Promise<number> {
    // The last one carries the punishment. A slur that bans goes last, so that pardoning it lifts the ban.
    const striking = texts.filter(({ decision }) => decision.strikes);
    const slur = striking.findLast(({ decision }) => bansFor(decision.rules.settings, decision.proven));
    const last = slur ?? striking.at(-1) ?? texts.at(-1);
    const ordered = slur ? [...texts.filter((live) => live !== slur), slur] : texts;
    const made = await Promise.all(
      ordered.map(async (live) => ({
        live,
        violation: await violationOf(live.text, live.decision, { isLast: live === last }),
      })),
    );
    for (const { violation } of made) recording.add(violation.attempt);
    const rows = await recorder.recordTogether(made.map(({ violation }) => violation));
    for (const [index, { live, violation }] of made.entries()) {
      recording.delete(violation.attempt);
      // One that was stored before has its own steps. But a forum post's text shares the row of its title.
      const isForumPost = describe(live.text).messageIds?.includes(violation.channel_id ?? '');
      if (rows[index] || isForumPost) startNew(violation, { live, storing: Promise.resolve(rows[index]) });
    }
    return rows.filter(Boolean).length;
  }

  tasks.every(SWEEP_MS, sweep);
  tasks.every(DEADLINE_CHECK_MS, () => executor.inHand.size && dropCancelled());
  const subscriptions = [
    bus.on('violation_updated', ({ entry }) => entry.pardoned_at && executor.onPardon(entry.id)),
    // A sweep that is under way may have looked too early.
    bus.on(
      'steps_planned',
      ({ guildId }) => options.isAvailable(guildId) && Promise.resolve(sweeping).then(sweep),
    ),
  ];

  return {
    sweep,

    /** Whether a message that the filter let pass repeats one that its author has just lost. */
    findRetry: (guildId: string, userId: string, content: string) =>
      retries.find(`${guildId}/${userId}`, content),

    stop(): void {
      for (const unsubscribe of subscriptions) unsubscribe();
    },

    /**
     * Resolves when the violation is on a disk, and its steps have begun. False when it cannot be recorded, and
     * nothing is done. `onRemedied` does not wait for the database.
     */
    async enforce(
      text: Text,
      decision: Decision,
      onRemedied?: (steps: readonly Step[]) => void,
    ): Promise<boolean> {
      const { guildId, author, channel } = describe(text);
      if (channel) retries.onRemoved(`${guildId}/${author.id}`, channel.id, decision);
      const violation = await violationOf(text, decision);
      recording.add(violation.attempt);
      try {
        const recorded = await recorder.record(violation);
        if (!recorded) {
          options.onUnrecorded(text);
          return false;
        }
        startNew(violation, {
          live: { text, decision },
          storing: recorded.storing,
          onRemedied(steps) {
            recorder.onRemedied(violation);
            onRemedied?.(steps);
          },
        });
        return true;
      } finally {
        recording.delete(violation.attempt);
      }
    },

    /** For a guild's downtime, oldest first. Gives how many violations were new, once all are stored. */
    async enforceBacklog(texts: { text: Text; decision: Decision }[]): Promise<number> {
      const byMember = new Map<string, typeof texts>();
      for (const live of texts) {
        const { id } = describe(live.text).author;
        if (!byMember.get(id)?.push(live)) byMember.set(id, [live]);
      }
      const counts = await Promise.all([...byMember.values()].map(enforceTogether));
      return counts.reduce((sum, count) => sum + count, 0);
    },

    /** For a text that only repeats one which has a violation of its own, as "… started a thread" does a title. */
    async removeCopy(text: Text, decision: Decision, backlog?: { isLast: false }): Promise<void> {
      const violation = await violationOf(text, decision, backlog);
      const steps = violation.steps.filter(({ kind }) => isRemedy(kind));
      startNew({ ...violation, steps }, { live: { text, decision }, storing: Promise.resolve(undefined) });
    },
  };
}

export type Enforcer<Text> = ReturnType<typeof createEnforcer<Text>>;
