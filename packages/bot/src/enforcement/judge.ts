import type { Rules, Subject } from '@bleep/core';
import type { Guild, GuildBasedChannel } from 'discord.js';
import type { Bot } from '../context';
import { lineageOf, type Person, speakerOf, unknownUser } from '../discord/members';
import type { Offence } from './offence';

export interface Collected extends Person, Pick<Subject, 'kind' | 'parts' | 'appIds'> {
  guild: Guild;
  channel?: GuildBasedChannel;
  rules: Rules;
  /** The text may not be this person's doing. */
  blameless?: boolean;
}

/** An offence that lacks only its event's key and time. */
export type Judged = Omit<Offence, 'key' | 'postedAt'>;

/** Asks core for its decision on what a handler collected. */
export async function judge({ core }: Bot, collected: Collected) {
  const { kind, parts, appIds, blameless, guild, channel, user, member, rules } = collected;
  const { level, exemption, ruling, detectionMs } = await core.rules.decide(rules, {
    kind,
    parts,
    appIds,
    channelIds: channel ? lineageOf(channel) : [],
    speaker: member && speakerOf(guild, user.id, member.roles),
    blamed: member !== undefined && !user.bot && !blameless,
  });
  const offence: Judged | undefined = ruling && {
    ...{ guild, channel, user, member, rules },
    ...{ level, ruling, detectionMs },
  };
  return { isExempt: exemption !== undefined, level, offence };
}

/** For a blameless text that has no known author. The log lists it under the guild's id. */
export const asNobodys = (offence: Judged): Judged => ({
  ...offence,
  user: { ...unknownUser(offence.guild.id), username: 'Nobody' },
  member: undefined,
});
