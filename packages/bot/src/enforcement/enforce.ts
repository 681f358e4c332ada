import { type Case, type Core, createKeyedQueue, type RemedyName, type Step } from '@bleep/core';
import type { GuildBasedChannel } from 'discord.js';
import { PUNISHMENT_HANDLERS, REMEDY_HANDLERS } from '../actions/registry';
import type { Remedy } from '../actions/types';
import type { Bot } from '../context';
import { skipped } from '../discord/steps';
import { createDirectMessages } from './direct-message';
import type { LogChannel } from './log-channel';
import { createNotices } from './notice';
import { nounFor, type Offence } from './offence';
import { createPunisher } from './punish';

/** After a wait for the database, a notice would speak of a message that everyone has forgotten. */
const STALE_MS = 30_000;

const NOTICE_VERBS: [RemedyName, string][] = [
  ['repost', 'was censored by'],
  ['delete', 'was removed by'],
  ['rename', 'was changed by'],
];

/** An offending title is a member's text, and is not stored. */
async function storedName(core: Core, channel: GuildBasedChannel, { rules, ruling }: Offence) {
  const offends =
    channel.isThread() &&
    (ruling.finding.context === 'thread_title' || (await core.rules.offends(rules, channel.name)));
  return offends ? `thread in ${channel.parent?.name ?? 'a channel'}` : channel.name;
}

const isDone = (steps: Step[], action: Step['action']) =>
  steps.some((step) => step.action === action && step.outcome === 'done');

/** Says only what really happened, and never the word. Undefined when there is nothing to tell. */
function noticeFor({ ruling }: Offence, { strikes, plan }: Case, steps: Step[]): string | undefined {
  // AutoMod tells the member itself, and a repost speaks for itself.
  if (!ruling.blamed || ruling.remedy === 'block') return undefined;
  if (!strikes && (isDone(steps, 'keep') || isDone(steps, 'repost'))) return undefined;
  const verb = NOTICE_VERBS.find(([action]) => isDone(steps, action))?.[1] ?? 'broke';
  const sentence = `your ${nounFor(ruling.finding.context)} ${verb} the word filter${strikes ? ` (strike ${strikes})` : ''}.`;
  const gravest = plan.findLast(({ action }) => isDone(steps, action));
  return gravest ? `${sentence} ${PUNISHMENT_HANDLERS[gravest.action].notice(gravest)}` : sentence;
}

/** All that follows a ruling, whatever kind of text it came from. */
export function createEnforcer(bot: Bot, logChannel: LogChannel) {
  const { moderation } = bot.core;
  const directMessages = createDirectMessages(bot);
  const punish = createPunisher(bot, directMessages);
  const notify = createNotices(bot);
  const enqueue = createKeyedQueue();
  const run = (name: RemedyName, offence: Offence): Promise<Step[]> => remedies[name](offence);
  const remedies = Object.fromEntries(
    Object.entries(REMEDY_HANDLERS).map(([name, create]) => [name, create(bot, run)]),
  ) as Record<RemedyName, Remedy>;

  /** Does to the text what the ruling says, which in log-only mode is nothing. It never waits for the database. */
  const remedy: Remedy = async (offence) =>
    offence.ruling.remedy ? run(offence.ruling.remedy, offence) : [];

  async function enforce(offence: Offence, remedying = remedy(offence)): Promise<void> {
    const { guild, channel, user, ruling, key, postedAt, detectionMs } = offence;
    const { settings } = offence.rules;
    const began = performance.now();
    const opened = await moderation.record(
      {
        ...ruling.finding,
        guildId: guild.id,
        key,
        user: { id: user.id, name: user.username, avatar: user.avatar },
        channel: channel ? { id: channel.id, name: await storedName(bot.core, channel, offence) } : null,
        strikesAdded: ruling.strikes,
        detectionMs,
        postedAt,
      },
      settings,
    );
    if (!opened) return isDone(await remedying, 'delete') ? directMessages.returnText(offence) : undefined;

    // The punishment does not wait for a deletion that is rate-limited: it is what ends the flood.
    // One member's run in order, so that the milder punishment of a burst lands first.
    const [remedied, punishment] = await Promise.all([
      remedying,
      enqueue(`${guild.id}/${user.id}`, () => punish(offence, opened)),
    ]);
    const steps = [...remedied, ...punishment.steps];
    const notice = settings.notify_in_channel && noticeFor(offence, opened, steps);
    if (channel && notice) {
      const isStale = performance.now() - began > STALE_MS;
      steps.push(
        isStale ? skipped('notice', 'It would have come too late.') : await notify(channel, user.id, notice),
      );
    }
    const entry = await moderation.complete(opened, steps, punishment.timeoutUntil);
    if (entry && settings.log_channel_id)
      await logChannel.add(guild.id, settings.log_channel_id, entry, ruling.excerpt);
  }

  return { remedy, enforce };
}

export type Enforcer = ReturnType<typeof createEnforcer>;
