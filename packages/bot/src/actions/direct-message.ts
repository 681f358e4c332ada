import type { Case, Step } from '@bleep/core';
import { type APIDMChannel, channelMention, Routes, time } from 'discord.js';
import type { Bot } from '../context';
import { buttonRow, controlId, post } from '../discord/post';
import { attempt, skipped } from '../discord/steps';
import { fitList, plain, spoiler } from '../support/format';
import { createQuota } from '../support/quota';
import { nounFor, type Offence } from './offence';

interface Consequences {
  timeoutUntil: Date | null;
  kick: boolean;
}

function compose(
  { guild, channel, finding }: Offence,
  strikes: number,
  { timeoutUntil, kick }: Consequences,
) {
  const where = channel ? ` in ${channelMention(channel.id)}` : '';
  return [
    `Your ${nounFor(finding.context)}${where} broke the word filter of **${plain(guild.name)}**.`,
    `It matched ${fitList(finding.words.map(spoiler), 600)}. This is strike ${strikes}.`,
    timeoutUntil && `You are timed out until ${time(timeoutUntil)}.`,
    kick && 'You are being removed from the server.',
    'If the filter got it wrong, you can appeal to the moderators.',
  ]
    .filter(Boolean)
    .join('\n');
}

export function createDirectMessages({ client: { rest }, pacer }: Bot) {
  // Discord blocks a bot that opens many conversations quickly.
  const memberQuota = createQuota(5, 60_000);
  const guildQuota = createQuota(20, 20_000);

  return async function send(offence: Offence, opened: Case, consequences: Consequences): Promise<Step> {
    const { guildId, userId, id } = opened;
    const punished = consequences.kick || consequences.timeoutUntil;
    const allowed = (punished || memberQuota(`${guildId}/${userId}`)) && guildQuota(guildId);
    if (!allowed) return skipped('dm', 'Too many direct messages were due at once.');
    return attempt('dm', undefined, async () => {
      pacer.urgent();
      const channel = (await rest.post(Routes.userChannels(), {
        body: { recipient_id: userId },
      })) as APIDMChannel;
      pacer.urgent();
      await post(rest, channel.id, {
        content: compose(offence, opened.strikes, consequences),
        components: [buttonRow({ id: controlId('appeal', guildId, id), label: 'Appeal' })],
      });
    });
  };
}
