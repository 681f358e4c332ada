import type { Pardon, Punishment, RemedyName, Step } from '@bleep/core';
import type { REST } from 'discord.js';
import type { Bot } from '../context';
import type { Offence } from '../enforcement/offence';

export type Remedy = (offence: Offence) => Promise<Step[]>;

/** Made once for a bot. `run` carries out another remedy. */
export type RemedyHandler = (
  bot: Bot,
  run: (name: RemedyName, offence: Offence) => Promise<Step[]>,
) => Remedy;

export interface Sentence extends Punishment {
  offence: Offence;
  entryId: string;
  /** For Discord's audit log. */
  reason: string;
}

export interface PunishmentHandler {
  /** Called once the bot's permission and rank are checked. `until` is the end of one that lapses. */
  apply(bot: Bot, sentence: Sentence): Promise<{ step: Step; until?: Date }>;
  /** For the notice in the channel, afterwards. */
  notice(punishment: Punishment): string;
  /** For the direct message, which comes before an expulsion. */
  directMessage(until?: Date): string;
  /** Ends it on a pardon. See `DiscordPort.lift`. */
  lift?(rest: REST, pardon: Pardon): Promise<Step | undefined>;
}
