import type { GuildConfig } from '@bleep/core';
import type { Guild } from 'discord.js';
import { plainWithLinks } from '../support/format';
import { type Translation, translationFor } from '../translations';

/** How a server speaks to its members. */
export interface Voice {
  t: Translation;
  /** The admins' own sentence, ready to post. */
  note: string | undefined;
}

/** `config` is unknown while the database is away. */
export function voiceOf(guild: Guild, config: Pick<GuildConfig, 'settings'> | undefined): Voice {
  const { member_language, member_note } = config?.settings ?? {};
  return {
    t: translationFor(member_language, guild.preferredLocale),
    note: member_note ? plainWithLinks(member_note) : undefined,
  };
}
