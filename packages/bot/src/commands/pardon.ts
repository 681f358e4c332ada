import { counted, describeLifting, isSnowflake, LIMITS, MANAGERS, Refusal } from '@bleep/core';
import { userMention } from 'discord.js';
import { controlId } from '../discord/post';
import { card, form } from '../interactions/replies';
import type { Call, Control, Reply } from '../interactions/types';
import { fitList, plain, spoiler } from '../support/format';

/** The log message is brought up to date by the event that this publishes. */
async function grant({ core, guild, actor }: Call, id: string, forms?: string[] | true): Promise<Reply> {
  const { entry, repeated, allowed, lifted } = await core.moderation.pardon(guild.id, id, actor, forms);
  const strikes = await core.moderation.strikes(guild.id, entry.user_id);
  return card(
    repeated ? 'Already pardoned' : 'Pardoned',
    [
      `${userMention(entry.user_id)} now has ${counted(strikes, 'strike')}.`,
      ...describeLifting(entry, lifted).map(plain),
      forms &&
        (allowed.length
          ? `Allowed from now on: ${fitList(allowed.map(spoiler), 1_500)}`
          : 'That was already allowed.'),
    ],
    { color: lifted?.outcome === 'failed' ? 'warn' : 'good' },
  );
}

export const pardon: Control = {
  access: 'moderators',
  run: (call, { args: [id = ''] }) => grant(call, id),
};

/** It changes the allow list, so it needs what /allowword needs. */
export const allow: Control = {
  access: MANAGERS,
  async run(call, { args: [id = ''], fields }) {
    if (fields) return grant(call, id, [fields.word ?? '']);
    if ((await call.core.logs.get(call.guild.id, id)).exact) return grant(call, id, true);
    return form(controlId('allow', id), 'Pardon and allow', [
      {
        id: 'word',
        label: 'Word or phrase to allow',
        description: 'What the member typed is not stored. Enter it as they wrote it.',
        maxLength: LIMITS.wordLength,
      },
    ]);
  },
};

/** Clicks in direct messages reach shard 0, whose process may not hold the guild: this uses only core. */
export const appeal: Control = {
  access: 'direct message',
  async run({ core, user }, { args: [guildId, id = ''] }) {
    if (!isSnowflake(guildId)) throw new Refusal('not_found', 'That violation is no longer in the log.');
    await core.moderation.appeal(guildId, id, user.id);
    return card('Appeal sent', ['The entry is marked for the moderators, who can pardon it.'], {
      color: 'good',
    });
  },
};
