import type { Case, Step } from '@bleep/core';
import { type APIDMChannel, channelMention, codeBlock, Routes } from 'discord.js';
import type { Bot } from '../context';
import { buttonRow, controlId, type Post, post } from '../discord/post';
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

  async function send(offence: Offence, message: Post, isPunished = false): Promise<Step> {
    const { guild, user } = offence;
    const allowed = (isPunished || memberQuota(`${guild.id}/${user.id}`)) && guildQuota(guild.id);
    if (!allowed) return skipped('dm', 'Too many direct messages were due at once.');
    return attempt('dm', undefined, async () => {
      pacer.urgent();
      const channel = (await rest.post(Routes.userChannels(), {
        body: { recipient_id: user.id },
      })) as APIDMChannel;
      pacer.urgent();
      const { embeds, files } = copyOf(returnedText(offence));
      await post(rest, channel.id, { ...message, embeds }, { files });
    });
  }

  return {
    /** `punishments` is a sentence for each. */
    tell(offence: Offence, { id, guildId, strikes }: Case, punishments: string[]): Promise<Step> {
      const components = [buttonRow({ id: controlId('appeal', guildId, id), label: 'Appeal' })];
      return send(
        offence,
        { content: compose(offence, strikes, punishments), components },
        punishments.length > 0,
      );
    },

    /** For a removed message that has no entry of its own, such as a forum post whose title was logged first. */
    async returnText(offence: Offence): Promise<void> {
      if (offence.ruling.blamed && returnedText(offence))
        await send(offence, {
          content: `The word filter of **${plain(offence.guild.name)}** removed your message.`,
        });
    },
  };
}

export type DirectMessages = ReturnType<typeof createDirectMessages>;
