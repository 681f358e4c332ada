import { type Case, type Core, counted, createKeyedQueue, type Step } from '@bleep/core';
import type { GuildBasedChannel } from 'discord.js';
import type { Bot } from '../context';
import { skipped } from '../discord/steps';
import type { LogChannel } from './log-channel';
import { createNotices } from './notice';
import { nounFor, type Offence } from './offence';
import { createPunisher } from './punish';

/** After a wait for the database, a notice would speak of a message that everyone has forgotten. */
const STALE_MS = 30_000;

/** An offending title is a member's text, and is not stored. */
async function storedName(core: Core, channel: GuildBasedChannel, { rules, finding }: Offence) {
  const offends =
    channel.isThread() &&
    (finding.context === 'thread_title' || (await core.rules.offends(rules, channel.name)));
  return offends ? `thread in ${channel.parent?.name ?? 'a channel'}` : channel.name;
}

/** Says only what really happened, and never the word. */
function noticeFor({ finding }: Offence, { strikes, plan }: Case, steps: Step[]): string {
  const done = (action: Step['action']) =>
    steps.some((step) => step.action === action && step.outcome === 'done');
  const outcome = done('delete') ? 'was removed by' : done('rename') ? 'was changed by' : 'broke';
  const sentence = `your ${nounFor(finding.context)} ${outcome} the word filter (strike ${strikes}).`;
  if (done('kick')) return `${sentence} You were kicked.`;
  if (!done('timeout') || !plan.timeoutMinutes) return sentence;
  return `${sentence} You are timed out for ${counted(plan.timeoutMinutes, 'minute')}.`;
}

/** All that follows a finding, whatever kind of text it came from. */
export function createEnforcer(bot: Bot, logChannel: LogChannel) {
  const { moderation } = bot.core;
  const punish = createPunisher(bot);
  const notify = createNotices(bot);
  const enqueue = createKeyedQueue();

  return async function enforce(offence: Offence): Promise<void> {
    const { guild, channel, user, finding, key, postedAt, strike } = offence;
    const { settings } = offence.rules;
    const began = performance.now();
    const opened = await moderation.record(
      {
        ...finding,
        guildId: guild.id,
        key,
        user: { id: user.id, name: user.username, avatar: user.avatar },
        channel: channel ? { id: channel.id, name: await storedName(bot.core, channel, offence) } : null,
        strike,
        postedAt,
      },
      settings,
    );
    if (!opened) return void (await offence.removal);

    // The punishment does not wait for a deletion that is rate-limited: it is what ends the flood.
    // One member's run in order, so that the timeout of a burst lands before its kick.
    const [removal, punishment] = await Promise.all([
      offence.removal,
      enqueue(`${guild.id}/${user.id}`, () => punish(offence, opened)),
    ]);
    const steps = [...(removal ? [removal] : []), ...punishment.steps];
    // AutoMod tells the member itself, and nobody else saw the message.
    if (channel && opened.strikes && settings.notify_in_channel && finding.context !== 'automod') {
      const isStale = performance.now() - began > STALE_MS;
      steps.push(
        isStale
          ? skipped('notice', 'It would have come too late.')
          : await notify(channel, user.id, noticeFor(offence, opened, steps)),
      );
    }
    const entry = await moderation.complete(opened, steps, punishment.timeoutUntil);
    if (entry && settings.log_channel_id) await logChannel.add(guild.id, settings.log_channel_id, entry);
  };
}

export type Enforce = ReturnType<typeof createEnforcer>;
