import type { Pardon, Punishment, RemedyName, Step } from '@bleep/core';
import type { RequestData, RouteLike } from 'discord.js';
import type { Bot } from '../context';
import type { Rest } from '../discord/api';
import type { Member } from '../discord/members';
import type { Offence } from '../enforcement/offence';
import type { Run } from '../enforcement/run';

export interface Remedy {
  /** `unless` gives a reason not to, once there is one. */
  apply(offence: Offence, unless: Run['unless']): Promise<Step[]>;
  /** Finishes it from the stored plan, which has no text. It may have been done already. */
  resume(run: Run): Promise<Step[]>;
}

/** Made once for a bot. `other` gives another of its remedies. */
export type RemedyHandler = (bot: Bot, other: (name: RemedyName) => Remedy) => Remedy;

/** A punishment, at the moment that it is sent. */
export interface Sentence extends Punishment {
  guildId: string;
  userId: string;
  entryId: string;
  /** For Discord's audit log. */
  reason: string;
  sentAt: Date;
}

export interface PunishmentHandler {
  method: keyof Rest;
  route(guildId: string, userId: string): RouteLike;
  request(sentence: Sentence): RequestData;
  /** For one that lapses. */
  end?(sentence: Sentence): Date;
  /** A reason why it would add nothing. */
  needless?(sentence: Sentence, member: Member | undefined): string | undefined;
  /** Whether a request whose answer was lost took effect. It is asked before any repeat. */
  tookEffect(sentence: Sentence, rest: Rest): Promise<boolean>;
  /** For the notice in the channel, afterwards. */
  notice(punishment: Punishment): string;
  /** For the direct message, which comes before an expulsion. */
  directMessage(until?: Date): string;
  /** Ends it on a pardon. See `DiscordPort.lift`. */
  lift?(rest: Rest, pardon: Pardon): Promise<Step | undefined>;
}
