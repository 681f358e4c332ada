import { PUNISHMENTS, type Punishment, type Step } from '@bleep/core';
import { channelMention, codeBlock } from 'discord.js';
import { PUNISHMENT_HANDLERS } from '../actions/registry';
import type { Bot } from '../context';
import type { CallOptions } from '../discord/api';
import { buttonRow, controlId, nonceFor, type Post, postDirect } from '../discord/post';
import { attempt, skipped } from '../discord/steps';
import { fitList, plain, spoiler } from '../support/format';
import { createQuota } from '../support/quota';
import { nounFor, type Offence, returnedText } from './offence';
import { INTERRUPTED, outcomeOf, priorityOf, type Run } from './run';

interface Letter extends Post, Pick<CallOptions, 'priority' | 'unless'> {
  text?: string;
  nonce?: string;
  isPunished?: boolean;
}

/** A pattern is not shown, since it would tell how to get round it. */
function compose(run: Run, punishments: Punishment[], patterns: string[]) {
  const { guild, channel, context, words, strikes, timeoutUntil } = run;
  const matched = words.map((word) =>
    patterns.includes(word) ? "one of the server's patterns" : spoiler(word),
  );
  const where = channel ? ` in ${channelMention(channel.id)}` : '';
  return [
    `Your ${nounFor(context)}${where} broke the word filter of **${plain(guild.name)}**.`,
    `It matched ${fitList([...new Set(matched)], 600)}. ${strikes ? `This is strike ${strikes}.` : 'It earns no strike.'}`,
    ...punishments.map(({ action }) => PUNISHMENT_HANDLERS[action].directMessage(timeoutUntil ?? undefined)),
    'If the filter got it wrong, you can appeal to the moderators.',
  ].join('\n');
}

/** Exactly as it was typed, so that it can be copied: in a code block, or as a file if it holds one itself. */
function copyOf(text: string | undefined) {
  if (!text) return {};
  if (text.includes('```')) return { files: [{ name: 'your-message.txt', data: Buffer.from(text) }] };
  return { embeds: [{ title: 'What you wrote', description: codeBlock(text) }] };
}

export function createDirectMessages(bot: Bot) {
  // Discord blocks a bot that opens many conversations quickly.
  const memberQuota = createQuota(5, 60_000);
  const guildQuota = createQuota(20, 20_000);

  async function send(guildId: string, userId: string, letter: Letter): Promise<Step> {
    const { text, nonce, isPunished, priority, unless, ...message } = letter;
    const allowed = (isPunished || memberQuota(`${guildId}/${userId}`)) && guildQuota(guildId);
    if (!allowed) return skipped('dm', 'Too many direct messages were due at once.');
    const rest = bot.rest({ priority, guildId, unless });
    const { embeds, files } = copyOf(text);
    return attempt('dm', undefined, () => postDirect(rest, userId, { ...message, embeds }, { files, nonce }));
  }

  return {
    /** Takes the run's step, if it has one still to take. */
    async tell(run: Run, punishments: Punishment[]): Promise<Step[]> {
      const { id, guildId, userId, work, returnedText: text, unless } = run;
      if (outcomeOf(run, 'dm') || outcomeOf(run, 'text')) return [];
      const lost = work.reports.includes('text') && !text ? [skipped('text', INTERRUPTED)] : [];
      if (!work.reports.includes('dm') && !text) return lost;
      const config = await bot.core.rules.config(guildId);
      const step = await send(guildId, userId, {
        content: compose(run, punishments, config?.patterns ?? []),
        components: [buttonRow({ id: controlId('appeal', guildId, id), label: 'Appeal' })],
        ...{
          text,
          unless,
          nonce: nonceFor('dm', guildId, id, work.messageId ?? ''),
          isPunished: punishments.length > 0,
        },
        // An expulsion is waiting for it.
        priority: priorityOf(
          work,
          punishments.some(({ action }) => PUNISHMENTS[action].expels) ? 'action' : 'notice',
        ),
      });
      return [step, ...lost];
    },

    /** For a removed message that has no entry of its own, such as a forum post whose title was logged first. */
    async returnText(offence: Offence): Promise<void> {
      const text = returnedText(offence);
      const content = `The word filter of **${plain(offence.guild.name)}** removed your message.`;
      if (text)
        await send(offence.guild.id, offence.user.id, {
          content,
          text,
          priority: priorityOf(offence, 'notice'),
        });
    },
  };
}

export type DirectMessages = ReturnType<typeof createDirectMessages>;
