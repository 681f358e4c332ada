import { randomUUID } from 'node:crypto';
import type { Severity } from '@profanity/filter-engine';
import type { Core } from '../core';
import type { BotActions, StoredStepCall } from '../enforcement/actions';
import { type Outcome, STEP_KINDS } from '../enforcement/step';
import type { PostedText } from '../enforcement/violation';
import type { Rules } from '../rules/compile';
import type { Decision } from '../rules/decide';
import type { Finding } from '../rules/inspect';
import { isPunishment, type RemedyName, type Settings, type StepKind } from '../shared';
import { createTasks } from '../support/tasks';
import { IDS, newId } from './fake-discord';

/** What a test may say about an offending message. */
export interface Sample extends Partial<Finding> {
  key?: string;
  user?: PostedText['author'];
  channel?: PostedText['channel'];
  postedAt?: Date;
  remedy?: RemedyName;
  strikesAdded?: number;
  detectionMs?: number;
}

export function sampleText(guildId: string, at: Date, { key = newId(), ...sample }: Sample = {}): PostedText {
  return {
    guildId,
    key,
    postedAt: sample.postedAt ?? at,
    author: sample.user ?? { id: IDS.member, name: 'member', avatar: null },
    channel: 'channel' in sample ? sample.channel : { id: IDS.general, name: 'general' },
    messageIds: [key],
    isReturnable: true,
  };
}

export function sampleDecision(settings: Settings, sample: Sample = {}): Decision {
  const { words = ['zorblat'], context = 'message', exact = true, remedy = 'delete' } = sample;
  const { spellings = [], confidence = 'certain' } = sample;
  const severity: Severity = sample.severity ?? 'strong';
  const strikes = sample.strikesAdded ?? (settings.log_only ? 0 : settings.responses[severity].strikes);
  return {
    // Nothing is scanned with them.
    rules: { settings } as Rules,
    where: { level: 'strong', channelIds: [], roleIds: [] },
    finding: { words, lists: [], spellings, severity, confidence, context, exact },
    hits: [],
    severity,
    remedy: settings.log_only ? null : remedy,
    blamed: !settings.log_only,
    proven: confidence === 'certain' ? severity : null,
    strikes: confidence === 'certain' ? strikes : 0,
    strikes_withheld: confidence === 'certain' ? 0 : strikes,
    detectionMs: sample.detectionMs ?? 0.5,
  };
}

type Call = StoredStepCall<PostedText>;

/**
 * A bot without Discord. Each step succeeds unless `handlers` has another answer for its kind; `succeed` gives the
 * usual one. `sent` lists the kinds of those that were sent.
 */
export function startFakeBot(core: Core) {
  const tasks = createTasks(core);
  const sent: StepKind[] = [];
  const unrecorded: PostedText[] = [];
  const handlers: Partial<
    Record<StepKind, (call: Call, succeed: () => Promise<Outcome>) => Promise<Outcome>>
  > = {};

  async function succeed({ step, cancelReason, claim }: Call): Promise<Outcome> {
    const reason = cancelReason() ?? (isPunishment(step.kind) ? await claim(core.now()) : undefined);
    if (reason) return { state: 'cancelled', reason };
    sent.push(step.kind);
    const minutes = step.data?.minutes;
    return { state: 'done', timeoutUntil: minutes ? new Date(+core.now() + minutes * 60_000) : undefined };
  }

  const handle = (call: Call) => handlers[call.step.kind]?.(call, () => succeed(call)) ?? succeed(call);
  const enforcer = core.enforcement.start<PostedText>({
    runner: randomUUID(),
    shards: { ids: [0], total: 1 },
    tasks,
    actions: Object.fromEntries(
      STEP_KINDS.map((kind) => [kind, handle]),
    ) as unknown as BotActions<PostedText>,
    describe: (text) => text,
    isAvailable: () => true,
    onUnrecorded: (text) => void unrecorded.push(text),
    dropCancelled() {},
  });

  return {
    ...enforcer,
    sent,
    unrecorded,
    handlers,

    /** Resolves when it is recorded. */
    post: (guildId: string, settings: Settings, sample?: Sample) =>
      enforcer.enforce(sampleText(guildId, core.now(), sample), sampleDecision(settings, sample)),

    /** Waits for the work in hand. */
    async stop(): Promise<void> {
      await tasks.drain();
      enforcer.stop();
    },

    /** It sends and stores nothing more. */
    kill(): void {
      tasks.abandon();
      void tasks.drain();
      enforcer.stop();
    },
  };
}
