import {
  counted,
  describeLifted,
  describeLifting,
  describeTelling,
  isRefusal,
  isSnowflake,
  isUnlifted,
  LIMITS,
  MANAGERS,
  Refusal,
  spellingsToAllow,
} from '@bleep/core';
import { time, userMention } from 'discord.js';
import { buttonRow, controlId } from '../discord/post';
import { card, form } from '../interactions/replies';
import type { Call, Control, Reply } from '../interactions/types';
import { appealStatus } from '../messages/answer';
import { fitList, plain, spoiler } from '../support/format';

/**
 * The log message is brought up to date by the event that this publishes. A button has a second argument when
 * its message shows the appeal as declined.
 */
async function grant({ core, guild, actor }: Call, args: string[], allow?: string[] | true): Promise<Reply> {
  const [id = '', overrule] = args;
  const result = await core.moderation.pardon(guild.id, id, actor, { allow, overrule: Boolean(overrule) });
  const { entry, repeated, allowed, lifted, timeout, told } = result;
  const strikes = await core.moderation.strikes(guild.id, entry.user_id);
  const reply = card(
    repeated ? 'Already pardoned' : 'Pardoned',
    [
      `${userMention(entry.user_id)} now has ${counted(strikes, 'strike')}.`,
      ...[...describeLifting(entry, lifted), ...describeTelling(told)].map(plain),
      timeout && `Their timeout still runs, until ${time(new Date(timeout.until))}.`,
      allow &&
        (allowed.length
          ? `Allowed from now on: ${fitList(allowed.map(spoiler), 1_500)}`
          : 'That was already allowed.'),
    ],
    { color: isUnlifted(lifted) || timeout ? 'warn' : 'good' },
  );
  const offer = buttonRow({ id: controlId('lift', entry.user_id), label: 'Lift the timeout' });
  return timeout?.entry_id ? { ...reply, components: [offer] } : reply;
}

export const pardon: Control = {
  access: 'moderators',
  run: (call, { args }) => grant(call, args),
};

/** It changes the allow list, so it needs what /allowword needs. */
export const allow: Control = {
  access: MANAGERS,
  async run(call, { args, fields }) {
    if (fields) return grant(call, args, [fields.word ?? '']);
    const entry = await call.core.logs.seenBy(call.actor).get(call.guild.id, args[0] ?? '');
    const [spelling, another] = spellingsToAllow(entry);
    if (entry.exact || (spelling && !another)) return grant(call, args, true);
    return form(controlId('allow', ...args), 'Pardon and allow', [
      {
        id: 'word',
        label: 'Word or phrase to allow',
        description: 'Enter it as the member wrote it.',
        value: spelling,
        maxLength: LIMITS.wordLength,
      },
    ]);
  },
};

export const lift: Control = {
  access: 'moderators',
  async run({ core, guild, actor }, { args: [userId = ''] }) {
    const lifted = await core.moderation.liftTimeout(guild.id, userId, actor);
    return card('Timeout', [plain(describeLifted(lifted))], {
      color: isUnlifted(lifted) ? 'warn' : 'good',
    });
  },
};

export const decline: Control = {
  access: 'moderators',
  async run({ core, guild, actor }, { args: [id = ''] }) {
    const { entry, told } = await core.moderation.declineAppeal(guild.id, id, actor);
    return card('Appeal declined', [
      `The violation of ${userMention(entry.user_id)} stands.`,
      ...describeTelling(told).map(plain),
    ]);
  },
};

/** Clicks in direct messages reach shard 0, whose process may not hold the guild: this uses only core. */
export const appeal: Control = {
  access: 'direct message',
  async run({ core, user, t }, { args: [guildId, id = ''] }) {
    const gone = new Refusal('not_found', t.appeal.gone);
    if (!isSnowflake(guildId)) throw gone;
    const { entry, repeated, isInServer } = await core.moderation
      .appeal(guildId, id, user.id)
      .catch((error) => {
        throw isRefusal(error) && error.code === 'not_found' ? gone : error;
      });
    const { title, lines } = appealStatus(t, entry, repeated, isInServer);
    return card(title, lines, { color: entry.declined_at && !entry.pardoned_at ? 'plain' : 'good' });
  },
};
