import type { Case, Step } from '@bleep/core';
import { type APIDMChannel, channelMention, codeBlock, Routes } from 'discord.js';
import type { Bot } from '../context';
import { buttonRow, controlId, post } from '../discord/post';
import { attempt, skipped } from '../discord/steps';
import { fitList, plain, spoiler } from '../support/format';
import { createQuota } from '../support/quota';
import { nounFor, type Offence } from './offence';

/** The message's text, if it is being removed and the server hands that back. */
function returnedText({ rules, ruling, message }: Offence): string | undefined {
  return (rules.settings.return_text && ruling.remedy !== 'keep' && message?.content) || undefined;
}

export function wantsDirectMessage(offence: Offence): boolean {
  const { blamed, strikes, remedy } = offence.ruling;
  const isNotified = offence.rules.settings.notify_by_dm && (strikes > 0 || remedy !== 'keep');
  return blamed && (isNotified || returnedText(offence) !== undefined);
}

function compose({ guild, channel, ruling: { finding } }: Offence, strikes: number, punishments: string[]) {
  const where = channel ? ` in ${channelMention(channel.id)}` : '';
  return [
    `Your ${nounFor(finding.context)}${where} broke the word filter of **${plain(guild.name)}**.`,
    `It matched ${fitList(finding.words.map(spoiler), 600)}. ${strikes ? `This is strike ${strikes}.` : 'It earns no strike.'}`,
    ...punishments,
    'If the filter got it wrong, you can appeal to the moderators.',
  ].join('\n');
}

/** Exactly as it was typed, so that it can be copied: in a code block, or as a file if it holds one itself. */
function copyOf(text: string | undefined) {
  if (!text) return {};
  if (text.includes('```')) return { files: [{ name: 'your-message.txt', data: Buffer.from(text) }] };
  return { embeds: [{ title: 'What you wrote', description: codeBlock(text) }] };
}

export function createDirectMessages({ client: { rest }, pacer }: Bot) {
  // Discord blocks a bot that opens many conversations quickly.
  const memberQuota = createQuota(5, 60_000);
  const guildQuota = createQuota(20, 20_000);

  /** `punishments` is a sentence for each. */
  return async function send(offence: Offence, opened: Case, punishments: string[]): Promise<Step> {
    const { guildId, userId, id } = opened;
    const allowed = (punishments.length || memberQuota(`${guildId}/${userId}`)) && guildQuota(guildId);
    if (!allowed) return skipped('dm', 'Too many direct messages were due at once.');
    return attempt('dm', undefined, async () => {
      pacer.urgent();
      const channel = (await rest.post(Routes.userChannels(), {
        body: { recipient_id: userId },
      })) as APIDMChannel;
      pacer.urgent();
      const { embeds, files } = copyOf(returnedText(offence));
      const content = compose(offence, opened.strikes, punishments);
      const components = [buttonRow({ id: controlId('appeal', guildId, id), label: 'Appeal' })];
      await post(rest, channel.id, { content, embeds, components }, { files });
    });
  };
}
