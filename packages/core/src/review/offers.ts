// What a decision may teach the filter. Nothing is added to a list until a manager takes the offer.
import type { Context } from '../context';
import type { ListService } from '../lists/service';
import { spellingsToAllow } from '../moderation/spellings';
import {
  type GuildConfig,
  isHarmful,
  isRefusal,
  tidyWord,
  type Violation,
  type WordOffer,
  without,
  withoutWildcards,
} from '../shared';
import { type ItemRow, isEdited } from './items';

export const offersToAllow = (config: GuildConfig, entry: Violation): WordOffer[] =>
  without(spellingsToAllow(entry).map(tidyWord), config.allowed_words).map((word) => ({
    list: 'allowed',
    word,
  }));

/** It reads the retry's message, so call it before that is removed. A decision does without it if Discord is away. */
export async function offersToBlock(
  { discord }: Context,
  lists: ListService,
  guildId: string,
  row: ItemRow,
): Promise<WordOffer[]> {
  const { channel_id, message_id, span, severity } = row;
  if (!channel_id || !message_id || !span) return [];
  try {
    const message = await discord.fetchMessage(channel_id, message_id);
    if (!message || isEdited(row, message.edited_at)) return [];
    const word = withoutWildcards(tidyWord(message.content.slice(...span)));
    if (!word) return [];
    const { ordinary_share } = await lists.impact(guildId, { custom_words: [word] });
    // The member chose it, and may have chosen "you".
    if (isHarmful({ ordinary_share })) return [];
    // An ungraded entry counts as strong, and matches at every level.
    return [
      {
        list: 'blocked',
        word,
        severity: severity === 'strong' ? undefined : (severity ?? undefined),
        ordinary_share,
      },
    ];
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}
