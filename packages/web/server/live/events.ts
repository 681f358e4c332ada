import type { Violation } from '@bleep/core/shared';
import type { FailureCode } from '../failure';

interface InGuild {
  guild_id: string;
}

export type JoinAnswer = { success: true } | { success: false; code: FailureCode; error: string };

export interface ServerEvents {
  filter_action_logged(entry: Violation & InGuild): void;
  /** Appealed, decided, or a later step was taken or failed. */
  filter_action_updated(entry: Violation & InGuild): void;
  /** Settings, words or bypasses. */
  settings_updated(event: InGuild): void;
  /** Strikes, an item of Review, an erasure, the AutoMod status, Discord's channels and roles, or the bot's removal. */
  guild_updated(event: InGuild): void;
  /** Events may have been missed: load again. */
  resync(event: InGuild): void;
  /** The right cannot be checked for now, so nothing is sent. `resync` follows when it can. */
  live_paused(event: InGuild & { error: string }): void;
  /** The socket is closed once it has no guild left. */
  access_lost(event: InGuild & { code: 'signed_out' | 'forbidden' }): void;
}

export interface ClientEvents {
  join_guild_room(request: InGuild, acknowledge?: (answer: JoinAnswer) => void): void;
}
